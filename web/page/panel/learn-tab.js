import { paintSign, SMALLEST_NUMBERED_PITCH } from "../board/teaching-marks.js";
import { fatesUnder } from "../content/fates.js";
import { byId, create, setText } from "../platform/dom.js";
import { hidesVerdict } from "../state/page-state.js";
import { countOf } from "../text/numbers.js";
import { mountCourseBox } from "./course-box.js";
import { mountPredictionBox } from "./prediction-box.js";

/** @import { Mount } from "../actions/index.js" */
/** @import { PageState } from "../state/page-state.js" */

const SWITCHES = /** @type {const} */ ([
  ["teaching", "isTeaching"],
  ["shows-next", "showsNext"],
]);

/**
 * The course, the exercise, the teaching switches, and the rules with the number of cells that each applies to.
 * @type {Mount}
 */
export function mountLearnTab(store, actions) {
  mountCourseBox(store, actions);
  mountPredictionBox(store, actions);
  store.watch(["frame", "prediction", "solvedGroup"], (state) => {
    document.body.classList.toggle("hides-verdict", hidesVerdict(state));
  });

  for (const [id, name] of SWITCHES) {
    const box = byId(id, HTMLInputElement);
    box.addEventListener("change", () => store.set({ [name]: box.checked }));
    store.watch([name], (state) => (box.checked = state[name]));
  }

  let listed = { rule: "", isDark: false };
  store.watch(["frame", "panel", "isDark"], (state) => {
    if (!state.frame || state.panel !== "learn") return;
    const { status, tally, rule } = state.frame;
    const fates = fatesUnder(rule);
    if (status.rule !== listed.rule || state.isDark !== listed.isDark) {
      byId("fates").replaceChildren(...fates.map(createItem));
      listed = { rule: status.rule, isDark: state.isDark };
    }
    for (const { fate } of fates)
      setText(byId(`${fate}-tally`), tally ? countOf(tally[fate], "cell") : "");
    setText(byId("teaching-note"), noteOf(state));
  });
}

/** @param {ReturnType<typeof fatesUnder>[number]} entry */
function createItem({ fate, name, text }) {
  const sign = create("canvas", { className: "sign" });
  paintSign(sign, fate);
  return create(
    "li",
    {},
    sign,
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
  if (frame?.rule.hasTeachingMarks === false)
    return "This rule has no marks. Point at any cell to see what will happen to it, and why.";
  if (!frame?.tally) return "This pattern has too many cells to count by rule.";
  if (!isTeaching) return "Point at any cell to see what will happen to it, and why.";
  if (!frame.teachingMarks) return "Zoom in to see the marks on the cells.";
  return frame.placement.pitch < SMALLEST_NUMBERED_PITCH
    ? "Each mark shows the rule that applies. The cells are too small for numbers: zoom in to see them."
    : "Each mark shows the rule that applies, and each number counts a cell’s live neighbours.";
}
