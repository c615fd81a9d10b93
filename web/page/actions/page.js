import { isMoving } from "../state/page-state.js";

/** @import { Choice, PageStore } from "../state/page-state.js" */
/** @import { playbackActions } from "./playback.js" */

/**
 * Answering the page's questions, and backing out of things.
 * @param {PageStore} store
 * @param {ReturnType<typeof playbackActions>} playback
 * @param {() => void} withdrawRequests
 */
export function pageActions(store, playback, withdrawRequests) {
  async function cancelTask() {
    const { task, showsNext, isRunning } = store.state;
    withdrawRequests();
    store.set({ isCancelling: true, showsNext: showsNext && task?.name !== "previewing" });
    // A change that has to be taken back pauses the game, as any undo does.
    if (isRunning) await playback.play();
  }

  return {
    /**
     * @param {"notice" | "storageNotice"} notice
     * @param {Choice} [choice]
     */
    async answer(notice, choice) {
      store.set({ [notice]: null });
      await choice?.run();
    },

    /** Cancels one thing, the most pressing first. */
    async cancel() {
      const { task, opening, held, frame, selection, error, notice, cursor, panel } = store.state;
      if (task || opening) await cancelTask();
      else if (frame?.jump) await playback.pause();
      else if (held) store.set({ held: null });
      else if (selection) store.set({ selection: null });
      else if (error || notice) store.set({ error: null, notice: null });
      else if (cursor) store.set({ cursor: null });
      else if (store.state.isPresenting) store.set({ isPresenting: false });
      else if (panel) store.set({ panel: null });
      else if (store.state.prediction) store.set({ prediction: null });
      else if (isMoving(store.state)) await playback.pause();
      else store.set({ tool: "draw" });
    },
  };
}
