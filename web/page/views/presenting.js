import { byId, onClicks, setText, show } from "../platform/dom.js";
import { captionOf } from "../state/page-state.js";

/** @import { Mount } from "../actions/index.js" */

/**
 * The view for a projector, and the caption above the board.
 * @type {Mount}
 */
export function mountPresenting(store, { sharing }) {
  onClicks({
    present() {
      sharing.present();
      byId("play").focus();
    },
    "stop-presenting": () => store.set({ isPresenting: false }),
  });

  store.watch(["captions", "frame"], (state) => {
    const caption = captionOf(state);
    setText(byId("link-caption"), caption);
    show(byId("link-caption"), caption !== "");
  });

  store.watch(["isPresenting"], ({ isPresenting }) => {
    document.documentElement.classList.toggle("presenting", isPresenting);
    show(byId("stop-presenting"), isPresenting);
    if (isPresenting) store.set({ panel: null });
  });
  // A key may ask for the panel, which has no place in this view.
  store.watch(["panel"], ({ panel }) => panel && store.set({ isPresenting: false }));

  store.watch(["isTeaching", "prediction", "task", "opening", "held"], (state) => {
    const { isTeaching, prediction, task, opening, held } = state;
    document.body.classList.toggle(
      "needs-status",
      Boolean(isTeaching || prediction || task || opening || held),
    );
  });
}
