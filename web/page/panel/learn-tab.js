import { fatesUnder } from "../content/fates.js";
import { byId, create, setText } from "../platform/dom.js";
import { countOf } from "../text/numbers.js";

/** @import { Mount } from "../actions/index.js" */
/** @import { PageState } from "../state/page-state.js" */

const SWITCHES = /** @type {const} */ ([
  ["teaching", "isTeaching"],
  ["shows-next", "showsNext"],
]);

/**
 * The teaching switches, and the rules with the number of cells that each applies to.
 * @type {Mount}
 */
export function mountLearnTab(store) {
  for (const [id, name] of SWITCHES) {
    const box = byId(id, HTMLInputElement);
    box.addEventListener("change", () => store.set({ [name]: box.checked }));
    store.watch([name], (state) => (box.checked = state[name]));
  }

  let listedRule = "";
  store.watch(["frame", "panel"], (state) => {
    if (!state.frame || state.panel !== "learn") return;
    const { status, tally } = state.frame;
    const fates = fatesUnder(status.rule);
    if (status.rule !== listedRule) byId("fates").replaceChildren(...fates.map(createItem));
    listedRule = status.rule;
    for (const { fate } of fates)
      setText(byId(`${fate}-tally`), tally ? countOf(tally[fate], "cell") : "");
    setText(byId("teaching-note"), noteOf(state));
  });
}

/** @param {ReturnType<typeof fatesUnder>[number]} entry */
function createItem({ fate, name, text }) {
  return create(
    "li",
    {},
    create("span", { className: `sign ${fate}` }),
    create(
      "div",
      { className: "words" },
      create("strong", {}, name),
      create("p", { className: "note" }, text),
    ),
    create("span", { id: `${fate}-tally`, className: "tally" }),
  );
}

/** @param {PageState} state */
function noteOf({ frame, isTeaching }) {
  if (!frame?.tally) return "This pattern has too many cells to count by rule.";
  if (!isTeaching) return "Point at any cell to see what will happen to it, and why.";
  return frame.teachingMarks
    ? "Each number counts a cell’s live neighbours. A hollow square is about to die, and a ring about to be born."
    : "Zoom in to see the marks on the cells.";
}
