import { EXAMPLES } from "../content/examples.js";
import { byId, create, onClicks, show } from "../platform/dom.js";
import { download } from "../platform/download.js";
import { workToRestore } from "../state/page-state.js";

/** @import { Mount } from "../actions/index.js" */

/**
 * The ways in and out that are on the first screen: upload, the examples, Share link and Restore.
 * @type {Mount}
 */
export function mountFileButtons(store, { files, sharing }) {
  const upload = byId("upload", HTMLInputElement);
  upload.addEventListener("change", () => {
    const file = upload.files?.[0];
    if (file) files.openFile(file);
    // Otherwise choosing the same file again, once mended, would be no change.
    upload.value = "";
  });

  for (const { label, fileName, text } of EXAMPLES) {
    const open = () => files.open({ source: text, title: fileName, fileName });
    const save = create("button", {
      className: "quiet download",
      title: `Download ${fileName}`,
      onclick: () => download(text, fileName),
    });
    save.setAttribute("aria-label", save.title);
    byId("examples").append(create("button", { className: "quiet", onclick: open }, label), save);
  }

  const restore = byId("restore");
  onClicks({
    share: sharing.share,
    restore() {
      const work = workToRestore(store.state);
      if (work) sharing.restore(work);
    },
  });
  store.watch(["frame", "origin", "savedWork"], (state) => {
    const work = workToRestore(state);
    show(restore, work !== undefined);
    restore.title = work ? `Bring back your saved work: ${work.title}` : "";
  });
}
