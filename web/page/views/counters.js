import { byId, setText } from "../platform/dom.js";
import { formatBriefly, formatCount, isLong } from "../text/numbers.js";
import { capitalized, countedCell } from "../text/sentences.js";
import { describeVerdict } from "../text/verdict.js";

/** @import { Mount } from "../actions/index.js" */

const LEAST_IN_SMALL_TYPE = 10n ** 7n;

/**
 * The iteration, the live count and the verdict.
 * @type {Mount}
 */
export function mountCounters(store) {
  store.watch(["frame"], ({ frame }) => {
    if (!frame) return;
    showCount("iteration", frame.status.generation);
    showCount("live-count", frame.status.population);
    setText(byId("live-count-name"), capitalized(`${countedCell(frame.rule)}s`));
    setText(byId("verdict"), describeVerdict(frame));
  });
}

/**
 * Every digit is there to be copied. A number too long to take in has its size beside its label.
 * @param {string} id
 * @param {bigint} count
 */
function showCount(id, count) {
  const digits = byId(id);
  setText(digits, formatCount(count));
  digits.classList.toggle("long", count >= LEAST_IN_SMALL_TYPE);
  setText(byId(`${id}-size`), isLong(count) ? formatBriefly(count) : "");
}
