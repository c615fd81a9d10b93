import { signOf } from "../board/prediction-marks.js";
import { byId, create, onClicks, setText, show } from "../platform/dom.js";
import { isGuessing } from "../state/page-state.js";
import { countOf } from "../text/numbers.js";
import { explainMistake } from "../text/prediction.js";
import { nameOfPlace } from "../text/sentences.js";

/** @import { Frame, Mistake } from "../../shared/protocol.js" */
/** @import { Mount } from "../actions/index.js" */

const MOST_LISTED = 12;

/**
 * The exercise's buttons, and its mistakes in words.
 * @type {Mount}
 */
export function mountPredictionBox(store, { prediction }) {
  onClicks({
    predict: prediction.toggle,
    check: prediction.check,
    "stop-predicting": prediction.stop,
  });

  /** @type {(mistake: Mistake, frame: Frame) => HTMLElement} */
  function createItem(mistake, { status, rule }) {
    const { cell, nextState } = mistake;
    const heading = `${nameOfPlace(cell, status.board)} will be ${nextState ? "alive" : "dead"}`;
    return create(
      "li",
      { onpointerenter: () => store.set({ pointer: cell }) },
      create("span", { className: `sign ${signOf(mistake)}` }),
      create(
        "div",
        { className: "words" },
        create("strong", {}, heading),
        create("p", { className: "note" }, explainMistake(mistake, rule)),
      ),
    );
  }

  const list = byId("mistakes");
  let listedBefore = 0;
  store.watch(["prediction"], (state) => {
    const { frame } = state;
    const mistakes = state.prediction?.mistakes ?? [];
    const listed = mistakes.slice(0, MOST_LISTED);
    const more = mistakes.length - listed.length;
    byId("predict").setAttribute("aria-pressed", String(state.prediction !== null));
    show(byId("exercise"), state.prediction !== null);
    document.body.classList.toggle("is-guessing", isGuessing(state));
    list.replaceChildren(...(frame ? listed.map((one) => createItem(one, frame)) : []));
    if (mistakes.length > listedBefore)
      list.firstElementChild?.scrollIntoView({ block: "nearest" });
    listedBefore = mistakes.length;
    setText(
      byId("more-mistakes"),
      more ? `And ${countOf(more, "other")}: point at one on the board.` : "",
    );
  });
}
