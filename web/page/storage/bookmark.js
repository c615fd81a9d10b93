/** @import { PageStore } from "../state/page-state.js" */

/**
 * Keeps the store's bookmark on the last backup that can be put back, and on the last generation of
 * it that was shown.
 * @param {PageStore} store
 */
export function trackBookmark(store) {
  store.watch(["backup", "frame"], ({ backup, frame, bookmark }) => {
    if (!backup || !(backup.board || backup.file)) return;
    const noted = bookmark?.backup === backup ? bookmark.generation : null;
    const isShown = frame?.status.revision === backup.revision && !frame.jump;
    const generation = isShown ? frame.status.generation : (noted ?? backup.generation);
    if (generation !== noted) store.set({ bookmark: { backup, generation } });
  });
}
