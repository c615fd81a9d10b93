import { keyOf } from "../../shared/geometry/boxes.js";
import { byId, setText } from "../platform/dom.js";
import { hidesVerdict, isGuessing, isMoving } from "../state/page-state.js";
import { countOf, formatBriefly } from "../text/numbers.js";
import { describePrediction } from "../text/prediction.js";
import { countedCell, describeFate, nameOfPlace, nameOfState } from "../text/sentences.js";
import { describeVerdict } from "../text/verdict.js";

/** @import { Mount } from "../actions/index.js" */
/** @import { PageState } from "../state/page-state.js" */

/**
 * Tells a screen reader what has changed, and keeps quiet while the game runs.
 * @type {Mount}
 */
export function mountAnnouncer(store) {
  /** @type {string[]} */
  let said = [];
  store.watch(["frame", "isRunning", "remark", "selection", "held", "prediction"], (state) => {
    const sentences = describe(state).filter((sentence) => sentence !== "");
    const news = sentences.filter((sentence) => !said.includes(sentence));
    said = sentences;
    if (news.length > 0) setText(byId("announcer"), news.join(" "));
  });
}

/** @param {PageState} state */
function describe(state) {
  const { frame, remark, selection, held, prediction } = state;
  if (!frame) return [];
  const always = [
    remark?.text ?? "",
    selection
      ? `Selected ${formatBriefly(selection.width)} by ${countOf(selection.height, "cell")}.`
      : "",
    held ? "Pattern in hand. Arrows move it, Enter puts it down, Escape cancels." : "",
    prediction ? describePrediction(prediction) : "",
  ];
  if (isMoving(state)) return [...always, "Running."];
  const { generation, population } = frame.status;
  const verdict = hidesVerdict(state) ? "" : describeVerdict(frame);
  return [
    ...always,
    "Paused.",
    `Iteration ${formatBriefly(generation)}, ${countOf(population, countedCell(frame.rule))}.`,
    verdict && `${verdict}.`,
    describeCursor(state),
  ];
}

/** @param {PageState} state */
function describeCursor(state) {
  const { frame, cursor, pointer, prediction } = state;
  if (!frame?.explanation || !cursor || pointer) return "";
  const { explanation, status, rule } = frame;
  const dot = prediction?.marked.has(keyOf(explanation.cell)) ? ", with a dot" : "";
  const fate = isGuessing(state) ? "" : ` ${describeFate(explanation)}.`;
  return `${nameOfPlace(explanation.cell, status.board)}, ${nameOfState(rule, explanation.state)}${dot}.${fate}`;
}
