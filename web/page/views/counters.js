import { byId, setText } from "../platform/dom.js";
import { formatBriefly, formatCount, isLong } from "../text/numbers.js";
import { capitalized, countedCell } from "../text/sentences.js";
import { describeVerdict } from "../text/verdict.js";

/** @import { Frame } from "../../shared/protocol.js" */
/** @import { Mount } from "../actions/index.js" */

const LEAST_IN_SMALL_TYPE = 10n ** 7n;

/**
 * The iteration, the live count and the verdict.
 * @type {Mount}
 */
export function mountCounters(store) {
  store.watch(["frame"], ({ frame }) => {
    if (!frame) return;
    showCounts(frame, byId);
    setText(byId("verdict"), describeVerdict(frame));
  });
}

/**
 * Every digit is there to be copied. A number too long to take in has its size beside its label.
 * @param {Frame} frame
 * @param {(id: string) => HTMLElement} find
 */
export function showCounts({ status, rule }, find) {
  const counts = { iteration: status.generation, "live-count": status.population };
  for (const [id, count] of Object.entries(counts)) {
    const digits = find(id);
    setText(digits, formatCount(count));
    digits.classList.toggle("long", count >= LEAST_IN_SMALL_TYPE);
    setText(find(`${id}-size`), isLong(count) ? formatBriefly(count) : "");
  }
  setText(find("live-count-name"), capitalized(`${countedCell(rule)}s`));
}
