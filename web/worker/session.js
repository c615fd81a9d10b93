// Everything that the page can ask of its game. It needs no worker to run: `main.js` adds that.

import { boardRequests } from "./board-requests.js";
import { editRequests } from "./edit-requests.js";
import { fileRequests } from "./file-requests.js";
import { createFramer } from "./frames.js";
import { Provenance } from "./provenance.js";
import { Runner } from "./runner.js";
import { SnapshotWriter } from "./snapshot-writer.js";
import { Viewfinder } from "./viewfinder.js";

/** @import { Engine } from "../../bindings/engine-types.js" */
/** @import { FrameRequest, News } from "../shared/protocol.js" */

/**
 * @typedef {object} Parts
 * @property {Engine} engine
 * @property {Runner} runner
 * @property {Viewfinder} viewfinder
 * @property {Provenance} provenance
 * @property {SnapshotWriter} snapshots
 * @property {(news: News) => void} tell
 */

/** @typedef {ReturnType<typeof createSession>["requests"]} Requests */

const PONDER_MS = 5;

/**
 * @param {Engine} engine
 * @param {(news: News) => void} tell
 * @param {() => number} now In milliseconds.
 */
export function createSession(engine, tell, now) {
  const viewfinder = new Viewfinder(engine);
  const runner = new Runner(engine, now, {
    onArrival: () => viewfinder.keepInSight(),
    onHalt: ({ message, line, column }) =>
      tell({ type: "halted", error: { message, line, column } }),
  });
  const provenance = new Provenance(engine);
  const snapshots = new SnapshotWriter(engine, provenance, now);
  const parts = { engine, runner, viewfinder, provenance, snapshots, tell };
  const drawFrame = createFramer(parts, now);

  const requests = {
    /**
     * Null while a brief journey is under way: going back replays from an earlier snapshot, which
     * should not flash by.
     * @param {FrameRequest} request
     */
    frame(request) {
      runner.prepareFrame();
      return runner.isAboutToArrive ? null : drawFrame(request);
    },
    play: runner.play.bind(runner),
    pause: runner.pause.bind(runner),
    pauseAt: runner.pauseAt.bind(runner),
    stepBy: runner.stepBy.bind(runner),
    goTo: runner.goTo.bind(runner),
    pan: viewfinder.pan.bind(viewfinder),
    zoom: viewfinder.zoom.bind(viewfinder),
    fit: viewfinder.fit.bind(viewfinder),
    follow: viewfinder.follow.bind(viewfinder),
    reveal: viewfinder.reveal.bind(viewfinder),
    ...boardRequests(parts),
    ...editRequests(parts),
    ...fileRequests(parts),
  };

  /** Looks for a verdict, and says whether there is more to look through. */
  function ponder() {
    const before = engine.verdict()?.text;
    const hasMore = engine.ponder(PONDER_MS);
    if (engine.verdict()?.text !== before) tell({ type: "verdict" });
    return hasMore;
  }

  /** Does a slice of work, and gives the milliseconds until the next; null if there is none. */
  function work() {
    const wait = runner.work();
    const isIdle = (runner.movesIn ?? Infinity) > PONDER_MS;
    return isIdle && ponder() ? 0 : wait;
  }

  return { requests, work };
}
