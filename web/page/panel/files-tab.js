import { byId, create, onClicks } from "../platform/dom.js";
import { mountSavedList } from "./saved-list.js";

/** @import { Mount } from "../actions/index.js" */

/**
 * Saving to a file, and the work that the browser keeps.
 * @type {Mount}
 */
export function mountFilesTab(store, actions) {
  const format = byId("format", HTMLSelectElement);
  onClicks({
    save: () => actions.files.save(format.value),
    "save-picture": actions.files.savePicture,
  });

  store.watch(["formats"], ({ formats }) => {
    const options = formats
      .filter(({ isWritable }) => isWritable)
      .map(({ id, title, extension }) =>
        create("option", { value: id, selected: id === "rle" }, `${title} (${extension})`),
      );
    format.replaceChildren(...options);
  });

  mountSavedList(store, actions);
}
