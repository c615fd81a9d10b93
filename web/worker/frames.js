import { unlessRefused } from "./refusals.js";

/** @import { Engine, Status } from "../../bindings/engine-types.js" */
/** @import { Placement } from "../geometry/placement.js" */
/** @import { Frame, FrameRequest, NextGeneration } from "./protocol.js" */
/** @import { Runner } from "./runner.js" */
/** @import { Viewfinder } from "./viewfinder.js" */

/** How many cells' worth of text the page can lay out, once and for every frame of a run. */
const TEXT_CELLS = { atRest: 1_100_000n, moving: 20_000n };
/** Smaller cells have no room for a mark. */
const SMALLEST_SURVEYED_PITCH = 6;
const JOURNEY_FRAME_MS = 50;
/** A moving game gets at least this many times as long to move as it took to draw. */
const WORK_PER_DRAWING = 2;

/**
 * The format in which the next generation is shown: a generation file needs a board.
 * @param {Status} status
 */
export const nextFormat = ({ board }) => (board ? "generation" : "rle");

/**
 * @param {Engine} engine
 * @param {Runner} runner
 * @param {Viewfinder} viewfinder
 * @param {() => number} now
 * @returns {(request: FrameRequest) => Frame}
 */
export function createFramer(engine, runner, viewfinder, now) {
  const tally = oncePerMoment(() => unlessRefused(engine.tally));
  const nextText = oncePerMoment((status) =>
    unlessRefused(() => new TextDecoder().decode(engine.saveNext(nextFormat(status)).text)),
  );

  /** @type {(status: Status, placement: Placement) => NextGeneration} */
  function drawNext(status, { viewport }) {
    const cells = status.board ? status.board.width * status.board.height : status.population;
    const isShort = cells <= (runner.isAtRest ? TEXT_CELLS.atRest : TEXT_CELLS.moving);
    return { ...engine.drawNext(viewport), text: isShort ? nextText(status) : null };
  }

  /** @param {number} drawingTime */
  function staleIn(drawingTime) {
    if (runner.movesIn === null) return null;
    const least = runner.journey ? JOURNEY_FRAME_MS : 0;
    return Math.max(runner.movesIn, least, drawingTime * WORK_PER_DRAWING);
  }

  return ({ area, wantsNext, wantsSurvey, wantsTally, wantsChart, pointed, heldCorner }) => {
    const startedAt = now();
    const status = engine.status();
    const placement = viewfinder.look(area);
    const { viewport, pitch } = placement;
    const canSurvey = pitch >= SMALLEST_SURVEYED_PITCH;
    return {
      status,
      placement,
      shades: engine.draw(viewport),
      next: wantsNext ? unlessRefused(() => drawNext(status, placement)) : null,
      survey: wantsSurvey && canSurvey ? engine.survey(viewport) : null,
      tally: wantsTally ? tally(status) : null,
      heldShades: heldCorner && engine.drawHeld(viewport, heldCorner),
      explanation: pointed && unlessRefused(() => ({ ...engine.explain(pointed), cell: pointed })),
      chart: wantsChart ? engine.populations() : null,
      verdict: engine.verdict(),
      description: engine.description(),
      viewMode: viewfinder.mode,
      journey: runner.journey,
      staleIn: staleIn(now() - startedAt),
    };
  };
}

/**
 * Spares work on the whole pattern while only the view or the pointer moves.
 * @template T
 * @param {(status: Status) => T} compute
 * @returns {(status: Status) => T}
 */
function oncePerMoment(compute) {
  /** @type {{ status: Status, value: T } | undefined} */
  let last;
  return (status) => {
    if (last?.status.revision !== status.revision || last.status.generation !== status.generation) {
      last = { status, value: compute(status) };
    }
    return last.value;
  };
}
