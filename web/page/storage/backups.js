/** @import { WorkerApi } from "../client/worker-client.js" */
/** @import { PageStore } from "../state/page-state.js" */
/** @import { Urgency } from "../../shared/protocol.js" */

const INTERVAL_MS = { afterChange: 300, whileRunning: 2000 };

/**
 * Keeps a recent backup of the game in the store, for the autosave and for recovery.
 * @param {WorkerApi} worker
 * @param {PageStore} store
 * @param {(error: unknown) => void} onError
 */
export function keepBackups(worker, store, onError) {
  let takenAt = -Infinity;
  let isTaking = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function check() {
    clearTimeout(timer);
    const { frame, backup, opening } = store.state;
    if (!frame || opening || isTaking) return;
    const isChanged = !backup || frame.status.revision > backup.status.revision;
    const hasRun = !isChanged && frame.status.generation !== backup.status.generation;
    if (!isChanged && !hasRun) return;
    const urgency = isChanged && frame.tag.kind === "work" ? "wanted" : "routine";
    const wait =
      takenAt +
      (isChanged ? INTERVAL_MS.afterChange : INTERVAL_MS.whileRunning) -
      performance.now();
    if (wait > 0) timer = setTimeout(check, wait);
    else take(urgency).catch(onError);
  }

  /** @param {Urgency} urgency */
  async function take(urgency) {
    isTaking = true;
    try {
      store.set({ backup: await worker.backup(urgency) });
    } finally {
      isTaking = false;
      takenAt = performance.now();
    }
  }

  store.watch(["frame"], check);
}
