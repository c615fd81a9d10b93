import { byId, create, onClicks, show } from "../platform/dom.js";

/** @import { Mount } from "../actions/index.js" */

const NOTICES = /** @type {const} */ (["notice", "storageNotice"]);

/**
 * The error and the notices above the board.
 * @type {Mount}
 */
export function mountMessages(store, { page }) {
  const formatHelp = byId("format-help", HTMLTemplateElement).content;

  onClicks({ "dismiss-error": () => store.set({ error: null }) });
  store.watch(["error", "breakdown"], (state) => {
    const error = state.breakdown ? { text: state.breakdown } : state.error;
    const alert = byId("alert");
    show(byId("dismiss-error"), state.breakdown === null);
    show(byId("error"), error !== null);
    alert.replaceChildren();
    if (error) alert.append(create("strong", {}, error.text));
    if (error?.showsFormat) alert.append(formatHelp.cloneNode(true));
  });

  store.watch(["frame"], ({ frame, notice }) => {
    const about = notice?.about;
    if (!about || !frame) return;
    const { revision, generation } = frame.status;
    if (revision !== about.revision || generation !== about.generation) store.set({ notice: null });
  });

  for (const name of NOTICES) {
    const element = byId("notices").appendChild(create("div", { className: "message" }));
    store.watch([name], ({ [name]: notice }) => {
      show(element, notice !== null);
      if (!notice) return element.replaceChildren();
      const { lines, choice, refusal = "Dismiss" } = notice;
      element.replaceChildren(
        create("div", {}, ...lines.map((line) => create("p", {}, line))),
        choice ? create("button", { onclick: () => page.answer(name, choice) }, choice.label) : "",
        create("button", { onclick: () => page.answer(name) }, refusal),
      );
    });
  }
}
