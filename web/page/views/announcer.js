import { byId, setText } from "../platform/dom.js";
import { isMoving } from "../state/page-state.js";
import { countOf, formatBriefly } from "../text/numbers.js";
import { countedCell, describeFate, nameOfState } from "../text/sentences.js";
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
  store.watch(["frame", "isRunning", "remark", "selection", "held"], (state) => {
    const sentences = describe(state).filter((sentence) => sentence !== "");
    const news = sentences.filter((sentence) => !said.includes(sentence));
    said = sentences;
    if (news.length > 0) setText(byId("announcer"), news.join(" "));
  });
}

/** @param {PageState} state */
function describe(state) {
  const { frame, remark, selection, held } = state;
  if (!frame) return [];
  const always = [
    remark?.text ?? "",
    selection
      ? `Selected ${formatBriefly(selection.width)} by ${countOf(selection.height, "cell")}.`
      : "",
    held ? "Pattern in hand. Arrows move it, Enter puts it down, Escape cancels." : "",
  ];
  if (isMoving(state)) return [...always, "Running."];
  const { generation, population } = frame.status;
  const verdict = describeVerdict(frame);
  return [
    ...always,
    "Paused.",
    `Iteration ${formatBriefly(generation)}, ${countOf(population, countedCell(frame.rule))}.`,
    verdict && `${verdict}.`,
    describeCursor(state),
  ];
}

/** @param {PageState} state */
function describeCursor({ frame, cursor, pointer }) {
  if (!frame?.explanation || !cursor || pointer) return "";
  const { cell, state } = frame.explanation;
  const { board } = frame.status;
  const place = board
    ? `Row ${cell.y - board.y + 1n}, column ${cell.x - board.x + 1n}`
    : `x ${cell.x}, y ${cell.y}`;
  return `${place}, ${nameOfState(frame.rule, state)}. ${describeFate(frame.explanation)}.`;
}
