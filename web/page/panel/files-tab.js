import { EXAMPLES } from "../content/examples.js";
import { byId, create, freeKeys, onClicks } from "../platform/dom.js";
import { download } from "../platform/download.js";
import { mountSavedList } from "./saved-list.js";

/** @import { Mount } from "../actions/index.js" */

/**
 * Examples, saving to a file, and the work that the browser keeps.
 * @type {Mount}
 */
export function mountFilesTab(store, actions) {
  const format = byId("format", HTMLSelectElement);
  onClicks({
    save: () => actions.files.save(format.value),
    "save-picture": actions.files.savePicture,
  });

  byId("gif-form").onsubmit = (event) => {
    event.preventDefault();
    actions.files.saveGif(byId("gif-steps", HTMLInputElement).value);
  };

  store.watch(["formats"], ({ formats }) => {
    const options = formats
      .filter(({ isWritable }) => isWritable)
      .map(({ id, title, extension }) =>
        create("option", { value: id, selected: id === "rle" }, `${title} (${extension})`),
      );
    format.replaceChildren(...options);
  });

  for (const { label, fileName, text } of EXAMPLES) {
    const open = create("button", { className: "quiet" }, label);
    open.onclick = () => {
      actions.files.open({ source: text, title: fileName, fileName, tag: { kind: "given" } });
      freeKeys();
    };
    const save = create(
      "button",
      { className: "quiet", onclick: () => download(text, fileName) },
      "Get the file",
    );
    save.setAttribute("aria-label", `Get the file ${fileName}`);
    byId("examples").append(create("li", {}, open, save));
  }

  mountSavedList(store, actions);
}
