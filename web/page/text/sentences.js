// The engine's findings in words.

import { countOf } from "./numbers.js";

/** @import { Box, Diagnostic, Explanation, Point, RuleInfo } from "../../../bindings/engine-types.js" */

/** @type {Record<Explanation["fate"], string>} */
const OUTCOMES = {
  underpopulation: "dies of under-population",
  survival: "survives",
  overcrowding: "dies of overcrowding",
  mismatch: "dies, as this rule has no survival for them",
  reproduction: "is born by reproduction",
  decay: "goes on dying",
  none: "stays dead",
};

/** @param {Explanation} explanation */
export function describeFate({ liveNeighbours, fate, text }) {
  return text.slice(0, -1) || `${countOf(liveNeighbours, "live neighbour")}: ${OUTCOMES[fate]}`;
}

/** @type {(cell: Point, board: Box | null) => string} */
export const nameOfPlace = ({ x, y }, board) =>
  board ? `Row ${y - board.y + 1n}, column ${x - board.x + 1n}` : `x ${x}, y ${y}`;

export const NO_CENSUS =
  "Objects are named only under Life-like rules without B0, H, MAP, W or boundary cells, and on plain grids.";

/**
 * What the population counts: under some rules that includes dying cells, or wire.
 * @param {RuleInfo} rule
 */
export const countedCell = ({ states, family }) =>
  states > 2 && family !== "history" ? "filled cell" : "live cell";

/**
 * @param {RuleInfo} rule
 * @param {number} state
 */
export function nameOfState({ states, stateNames }, state) {
  const name = stateNames[state] || (states === 2 ? ["dead", "alive"][state] : `state ${state}`);
  return name === stateNames[state - 1] || name === stateNames[state + 1]
    ? `${name} ${state - 1}`
    : name;
}

/** @param {{ dropped: bigint, dropsMarks: boolean }} change What a new rule has no states for. */
export function remarkOnDropped({ dropped, dropsMarks }) {
  const text = dropsMarks
    ? "This rule keeps no trail or marks."
    : `This rule has no state for ${countOf(dropped, "cell")}.`;
  return dropsMarks || dropped > 0n ? { text, offersUndo: true } : null;
}

/** @param {string} text */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {Diagnostic} diagnostic
 * @returns {string} For example "Line 3, column 5: expected a cell."
 */
export function describeDiagnostic({ message, line, column }) {
  const place = [line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(", ");
  const text = place ? `${place}: ${message}` : message;
  return capitalized(text) + (/[.?!]$/.test(text) ? "" : ".");
}
