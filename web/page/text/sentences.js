// The engine's findings in words.

import { countOf, formatBriefly } from "./numbers.js";

/** @import { Diagnostic, Explanation } from "../../../bindings/engine-types.js" */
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
 * The engine looks ahead, so a verdict may be a forecast. A random board keeps its ending to itself.
 * @param {Frame} frame
 */
export function describeVerdict({ verdict, status, tag }) {
  const isAhead = verdict !== null && status.generation < verdict.since;
  if (!verdict || (isAhead && tag.kind === "random")) return { forecast: "", text: "" };
  const forecast = isAhead ? `Forecast for generation ${formatBriefly(verdict.since)}` : "";
  return { forecast, text: verdict.text };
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
