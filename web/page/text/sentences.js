// The engine's findings in words.

import { countOf, formatBriefly } from "./numbers.js";

/** @import { Diagnostic, Explanation, Verdict } from "../../../bindings/engine-types.js" */
/** @import { Frame } from "../../shared/protocol.js" */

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

/**
 * The engine looks ahead, so a verdict may be a forecast. A random board keeps its ending to itself,
 * and a board that starts blank has none.
 * @param {Frame} frame
 */
export function describeVerdict({ verdict, status, tag }) {
  if (!verdict || (verdict.kind === "died" && verdict.since === status.firstGeneration)) return "";
  if (status.generation >= verdict.since) return verdict.text;
  return tag.kind === "random" ? "" : describeForecast(verdict);
}

/** @param {Verdict} verdict */
function describeForecast({ kind, since, period }) {
  const generation = `generation ${formatBriefly(since)}`;
  return {
    died: `Will die out at ${generation}`,
    still: `Will be a still life from ${generation}`,
    oscillator: `Will oscillate from ${generation}, period ${period}`,
    spaceship: `Will be a spaceship from ${generation}, period ${period}`,
  }[kind];
}

/**
 * @param {Diagnostic} diagnostic
 * @returns {string} For example "Line 3, column 5: expected a cell."
 */
export function describeDiagnostic({ message, line, column }) {
  const place = [line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(", ");
  const text = place ? `${place}: ${message}` : message;
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}
