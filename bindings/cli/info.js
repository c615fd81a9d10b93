import { describeBox, describeEdges, isPlain } from "./grids.js";
import { identifyOrReport } from "./identify.js";
import { play } from "./play.js";
import { progressOf } from "./progress.js";
import { factTable, reportOnFiles } from "./report.js";

/** @import { Game, SearchExtent } from "../index.js" */
/** @import { Options } from "./command-line.js" */

/** @typedef {Awaited<ReturnType<typeof gatherFacts>>} Facts */

/**
 * @param {string[]} files
 * @param {Options} options
 * @returns {Promise<boolean>} Whether every file was good.
 */
export function info(files, { steps = 0n, json, identify, ...options }) {
  return reportOnFiles(files, json, async (file) => {
    const facts = await play(file, { ...options, steps }, (game) =>
      gatherFacts(game, { file, steps, identify }),
    );
    return { fields: facts.state, table: () => table(file, facts) };
  });
}

/**
 * @param {Game} game
 * @param {{ file: string, steps: bigint, identify: boolean | undefined }} request
 */
async function gatherFacts(game, { file, steps, identify }) {
  const { format, rule, edges, generation, population, bounds, description, states, grid } = game;
  // These are given only where the other facts leave them open.
  const unusual = {
    ...(states > 2 && { states: BigInt(states) }),
    ...(!isPlain(grid) && { grid: grid.notation }),
  };
  const found = identify ? await identifyOrReport(game, steps, progressOf(file)) : undefined;
  const state = { format, rule, edges, ...unusual, generation, population, bounds, ...found };
  return { state, edges: describeEdges(game), description, steps };
}

/**
 * @param {string} file
 * @param {Facts} facts
 */
function table(file, { state, edges, description, steps }) {
  const { format, rule, generation, population, bounds, verdict, searched } = state;
  return factTable(file, {
    name: description.name,
    author: description.author,
    format,
    rule,
    states: state.states ?? null,
    edges,
    grid: state.grid ?? null,
    generation,
    population,
    bounds: bounds ? describeBox(bounds) : "none",
    verdict: verdict === null ? "No repeat found" : (verdict?.text ?? ""),
    searched: searched === undefined ? "" : describeSearch(searched, generation, steps),
  });
}

/**
 * @param {SearchExtent | null} extent
 * @param {bigint} present The generation after the steps.
 * @param {bigint} steps
 */
function describeSearch(extent, present, steps) {
  const tooLarge = `generation ${present} has too many cells for the search, or for --memory`;
  if (!extent) return `nothing: ${tooLarge}`;
  const { generation, period } = extent;
  const further =
    generation < present ? tooLarge : `--steps above ${steps + generation - present} looks further`;
  const span = period === 1n ? "1 generation" : `${period} generations`;
  return `generation ${generation} does not come back within ${span}; ${further}`;
}
