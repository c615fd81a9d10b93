import { MOST_SAVED_BOARDS } from "../storage/saved-boards.js";
import { byId, create, onClicks, setText } from "../platform/dom.js";
import { formatBriefly } from "../text/numbers.js";

/** @import { Actions, Mount } from "../actions/index.js" */
/** @import { Work } from "../storage/saved-boards.js" */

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

  setText(
    byId("saved-note"),
    `What you upload or draw is saved here by itself. The latest ${MOST_SAVED_BOARDS} boards are kept.`,
  );
  store.watch(["savedWork"], ({ savedWork }) => {
    const saved = byId("saved-boards");
    const hadFocus = saved.matches(":focus-within");
    saved.replaceChildren(...savedWork.map((work) => createItem(work, actions)));
    if (hadFocus) byId("files-tab").focus();
  });
}

/**
 * @param {Work} work
 * @param {Actions} actions
 */
function createItem(work, { sharing, saved }) {
  const title = create("strong", { id: `work-${work.id}` }, work.title);
  const time = new Date(work.savedAt).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const note = `Iteration ${formatBriefly(BigInt(work.generation))}, ${time}`;

  /** @type {(label: string, onclick: () => void) => HTMLElement} */
  function button(label, onclick) {
    const element = create("button", { className: "quiet", onclick }, label);
    element.setAttribute("aria-describedby", title.id);
    return element;
  }

  return create(
    "li",
    {},
    create("div", { className: "words" }, title, create("p", { className: "note" }, note)),
    create(
      "div",
      {},
      button("Open", () => sharing.restore(work)),
      button("Delete", () => saved.forget(work.id)),
    ),
  );
}
