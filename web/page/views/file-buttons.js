import { byId, freeKeys, onClicks, show } from "../platform/dom.js";
import { boardToRestore } from "../state/saved-work.js";

/** @import { Mount } from "../actions/index.js" */

/**
 * The first screen's ways to another game, and out of this one.
 * @type {Mount}
 */
export function mountFileButtons(store, { files, saved, sharing, setup }) {
  const upload = byId("upload", HTMLInputElement);
  upload.addEventListener("change", () => {
    if (upload.files?.length) files.openFiles([...upload.files]);
    // Otherwise choosing the same file again, once mended, would be no change.
    upload.value = "";
    freeKeys();
  });

  const restore = byId("restore");
  onClicks({
    share: sharing.share,
    "random-board": setup.startAfresh,
    restore() {
      const work = boardToRestore(store.state);
      if (work) saved.open(work);
    },
  });
  store.watch(["frame", "savedBoards"], (state) => {
    const work = boardToRestore(state);
    show(byId("random-board"), state.frame !== null && state.frame.tag.kind !== "random");
    show(restore, work !== undefined);
    restore.title = work ? `Bring back your saved work: ${work.name}` : "";
  });
}
