// The engine's findings in words.

import { countOf } from "./numbers.js";

/** @import { Diagnostic, Explanation } from "../../../bindings/engine-types.js" */

/** @type {Record<Explanation["fate"], string>} */
const OUTCOMES = {
  underpopulation: "dies of under-population",
  survival: "survives",
  overcrowding: "dies of overcrowding",
  mismatch: "dies, as this rule has no survival for them",
  reproduction: "is born by reproduction",
  none: "stays dead",
};

/** @param {Explanation} explanation */
export function describeFate({ liveNeighbours, fate }) {
  return `${countOf(liveNeighbours, "live neighbour")}: ${OUTCOMES[fate]}`;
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
