import { formatBriefly } from "../text/numbers.js";

/** @import { Actions } from "../actions/index.js" */
/** @import { PageStore } from "../state/page-state.js" */
/** @import { WorkerClient } from "./worker-client.js" */

/** Another death before the game has gone on for this long suggests that the game is the cause. */
const RELAPSE_MS = 5000;
const MOST_RELAPSES = 2;
const REQUIREMENTS =
  "It needs WebAssembly with SIMD and Web Workers, which current versions of Chrome, Edge, " +
  "Firefox and Safari have unless they are switched off.";

/**
 * Replaces a worker that has died, and takes the game back to its bookmark.
 * @param {WorkerClient} client
 * @param {PageStore} store
 * @param {Actions} actions
 */
export function recoverFromCrashes(client, store, { files, saved, setup }) {
  /** When the game was last back at its bookmark; infinite while it is on its way there. */
  let recoveredAt = -Infinity;
  let relapses = 0;

  store.watch(["frame"], ({ frame }) => {
    if (recoveredAt === Infinity && frame && !frame.jump) recoveredAt = performance.now();
  });

  /** @param {string} breakdown */
  const giveUp = (breakdown) => store.set({ isReady: false, isRunning: false, breakdown });

  /** @param {string} reason */
  async function recover(reason) {
    const { formats, bookmark, backup, isRunning } = store.state;
    if (formats.length === 0)
      return giveUp(`The game could not start (${reason}). ${REQUIREMENTS}`);

    relapses = performance.now() - recoveredAt < RELAPSE_MS ? relapses + 1 : 0;
    recoveredAt = Infinity;
    const news = `The engine stopped unexpectedly (${reason}).`;
    if (relapses > MOST_RELAPSES) return giveUp(`${news} Reload the page to start again.`);

    store.set({ isReady: false, isRunning: false, frame: null, backup: null });
    client.start();
    const resending = files.resendRules();
    let outcome = "starts again on a new random board";
    let restoring;
    if (bookmark) {
      const generation = relapses === 0 ? bookmark.generation : bookmark.backup.firstGeneration;
      const place = `generation ${formatBriefly(generation)}`;
      outcome =
        bookmark.backup === (backup ?? bookmark.backup)
          ? `carries on from ${place}`
          : `was too large for a backup, and goes back to ${place} of the last one that was not`;
      restoring = saved.putBack(bookmark.backup, generation, isRunning && relapses === 0);
    } else {
      restoring = setup.startAfresh();
    }
    // Frames are asked for after that, so none shows the new worker's empty game.
    store.set({ isReady: true, error: { text: `${news} The game ${outcome}.` } });
    await Promise.all([resending, restoring]);
  }

  client.onNews((news) => news.type === "crashed" && recover(news.reason));
}
