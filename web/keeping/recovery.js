import { randomSoup } from "../actions/setup.js";
import { WorkerLost } from "../client/worker-client.js";
import { formatBriefly } from "../text/numbers.js";

/** @import { Game, WorkerClient } from "../client/worker-client.js" */
/** @import { Origin, PageStore } from "../state/page-state.js" */

/** A second death within this time suggests that the game itself is the cause. */
const RELAPSE_MS = 5000;
const MOST_RELAPSES = 2;
const REQUIREMENTS =
  "It needs WebAssembly with SIMD and Web Workers, which current versions of Chrome, Edge, " +
  "Firefox and Safari have unless they are switched off.";

/**
 * Replaces a worker that has died, and carries on from the last snapshot.
 * @param {WorkerClient} client
 * @param {Game} game
 * @param {PageStore} store
 */
export function recoverFromCrashes(client, game, store) {
  /** @type {{ file: Origin["file"], isRandom: boolean }} */
  let checkpoint = { file: null, isRandom: true };
  let crashedAt = -Infinity;
  let relapses = 0;

  // A file that is too large for a snapshot can still be opened again.
  store.watch(["origin"], ({ origin }) => {
    checkpoint = { file: origin.file, isRandom: !origin.file };
  });
  store.watch(["snapshot"], ({ snapshot, origin }) => {
    if (!snapshot?.text) return;
    const { isRandom, revision } = snapshot.status;
    checkpoint = {
      file: { source: snapshot.text, fileName: "" },
      isRandom: isRandom || revision === origin.randomRevision,
    };
  });

  async function reopen() {
    const { file, isRandom } = checkpoint;
    const { origin, dealSize, density } = store.state;
    if (!file) {
      await game.deal("dead", dealSize, randomSoup(density));
      store.set({ frame: null, snapshot: null, origin: { ...origin, ordinaryRevision: null } });
      return "a new random board";
    }
    const { snapshot } = await game.open(file.source, file.fileName);
    const { revision, generation } = snapshot.status;
    const randomRevision = isRandom ? revision : undefined;
    store.set({
      frame: null,
      snapshot,
      origin: { title: origin.title, file, ordinaryRevision: revision, randomRevision },
    });
    return `its last snapshot, at generation ${formatBriefly(generation)}`;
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
      await (store.state.isRunning ? game.play(store.state.speed) : game.pause());
    } catch (error) {
      // Another death has its own recovery.
      if (!(error instanceof WorkerLost)) giveUp(advice);
    }
  }

  client.onNews((news) => news.type === "crashed" && recover(news.reason));
}
