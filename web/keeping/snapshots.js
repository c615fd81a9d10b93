/** @import { Game } from "../client/worker-client.js" */
/** @import { PageStore } from "../state/page-state.js" */

/** A change by the user is worth a hitch to keep; mere running is not. */
const AFTER_CHANGE = { intervalMs: 300, allowedMs: 300 };
const WHILE_RUNNING = { intervalMs: 2000, allowedMs: 25 };

/**
 * Keeps a recent snapshot of the game in the store, for the autosave and for recovery.
 * @param {Game} game
 * @param {PageStore} store
 * @param {(error: unknown) => void} onError
 */
export function keepSnapshots(game, store, onError) {
  let takenAt = -Infinity;
  let isTaking = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function check() {
    clearTimeout(timer);
    const { frame, snapshot, opening } = store.state;
    if (!frame || opening || isTaking) return;
    const isChanged = !snapshot || frame.status.revision > snapshot.status.revision;
    const hasRun = !isChanged && frame.status.generation !== snapshot.status.generation;
    if (!isChanged && !hasRun) return;
    const { intervalMs, allowedMs } = isChanged ? AFTER_CHANGE : WHILE_RUNNING;
    const wait = takenAt + intervalMs - performance.now();
    if (wait > 0) timer = setTimeout(check, wait);
    else take(allowedMs).catch(onError);
  }

  /** @param {number} allowedMs */
  async function take(allowedMs) {
    isTaking = true;
    try {
      store.set({ snapshot: await game.snapshot(allowedMs) });
    } finally {
      isTaking = false;
      takenAt = performance.now();
    }
  }

  store.watch(["frame"], check);
}
