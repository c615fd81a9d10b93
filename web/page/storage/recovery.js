import { WorkerLost } from "../client/worker-client.js";
import { randomSoup } from "../content/soup.js";
import { formatBriefly } from "../text/numbers.js";

/** @import { WorkerApi, WorkerClient } from "../client/worker-client.js" */
/** @import { PageState, PageStore } from "../state/page-state.js" */

/** A second death within this time suggests that the game itself is the cause. */
const RELAPSE_MS = 5000;
const MOST_RELAPSES = 2;
const REQUIREMENTS =
  "It needs WebAssembly with SIMD and Web Workers, which current versions of Chrome, Edge, " +
  "Firefox and Safari have unless they are switched off.";

/**
 * Replaces a worker that has died, and carries on from the last backup.
 * @param {WorkerClient} client
 * @param {WorkerApi} worker
 * @param {PageStore} store
 */
export function recoverFromCrashes(client, worker, store) {
  /** @type {PageState["file"]} */
  let checkpoint = null;
  let crashedAt = -Infinity;
  let relapses = 0;

  // A file that is too large for a backup can still be opened again.
  store.watch(["file"], ({ file }) => (checkpoint = file));
  store.watch(["backup"], ({ backup }) => {
    if (backup?.text) checkpoint = { source: backup.text, fileName: "", tag: backup.tag };
  });

  /** Says what it opened. */
  async function reopen() {
    if (!checkpoint) {
      await worker.randomize("dead", store.state.randomSize, randomSoup(store.state.density));
      store.set({ frame: null, backup: null });
      return "a new random board";
    }
    const { backup } = await worker.open(checkpoint.source, checkpoint.fileName, checkpoint.tag);
    store.set({ frame: null, backup });
    return `its last backup, at generation ${formatBriefly(backup.status.generation)}`;
  }

  /** @param {string} breakdown */
  const giveUp = (breakdown) => store.set({ isReady: false, isRunning: false, breakdown });

  /** @param {string} reason */
  async function recover(reason) {
    const hasStarted = store.state.formats.length > 0;
    if (!hasStarted) return giveUp(`The game could not start (${reason}). ${REQUIREMENTS}`);

    relapses = performance.now() - crashedAt < RELAPSE_MS ? relapses + 1 : 0;
    crashedAt = performance.now();
    const news = `The engine stopped unexpectedly (${reason}).`;
    const advice = `${news} Reload the page to start again.`;
    if (relapses > MOST_RELAPSES) return giveUp(advice);

    store.set({ isReady: false, isRunning: store.state.isRunning && relapses === 0, held: null });
    client.start();
    try {
      const place = await reopen();
      store.set({ isReady: true, error: { text: `${news} The game carries on from ${place}.` } });
      await (store.state.isRunning ? worker.play(store.state.speed) : worker.pause());
    } catch (error) {
      // Another death has its own recovery.
      if (!(error instanceof WorkerLost)) giveUp(advice);
    }
  }

  client.onNews((news) => news.type === "crashed" && recover(news.reason));
}
