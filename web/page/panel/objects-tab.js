import { describeGrowth } from "../../../bindings/census-text.js";
import { byId, create, setText, show } from "../platform/dom.js";
import { formatBriefly } from "../text/numbers.js";
import { NO_CENSUS } from "../text/sentences.js";
import { describeVerdict, isEndingSecret } from "../text/verdict.js";
import { mountObjectList } from "./object-list.js";
import { mountSoupSearch } from "./soup-search.js";

/** @import { Frame } from "../../shared/protocol.js" */
/** @import { Mount } from "../actions/index.js" */

const MEASURES = /** @type {const} */ ([
  ["period", "Period", "Generations until all repeat."],
  ["heat", "Heat", "Cells changed per generation."],
  ["volatility", "Volatility", "The share of cells not always alive."],
  ["mod", "Mod", "Generations until it repeats, turned or reflected."],
]);

/**
 * What the pattern becomes, object by object, and the search through soups.
 * @type {Mount}
 */
export function mountObjectsTab(store, actions) {
  const rows = MEASURES.map(([measure, title, meaning]) => {
    const value = create("dd", { className: "tally" });
    const note = create("dd", { className: "note" }, meaning);
    return { measure, value, row: create("div", {}, create("dt", {}, title), value, note) };
  });
  byId("measures").append(...rows.map(({ row }) => row));

  store.watch(["frame", "panel"], ({ frame, panel }) => {
    if (!frame || panel !== "objects") return;
    setText(byId("outcome"), `${describeVerdict(frame) || describeSearch(frame)}.`);
    setText(byId("no-census"), frame.rule.hasCensus ? "" : NO_CENSUS);
    const census = frame.census?.kinds && !isEndingSecret(frame) ? frame.census : null;
    show(byId("measures"), census !== null);
    for (const { measure, value, row } of rows) {
      const number = census?.[measure] ?? null;
      // Where nothing changes, the others would say no more than the period does.
      show(row, number !== null && (measure === "period" || census?.heat !== 0));
      setText(value, typeof number === "bigint" ? formatBriefly(number) : `${number?.toFixed(2)}`);
    }
  });

  mountObjectList(store, actions);
  mountSoupSearch(store, actions);
}

/**
 * Why there is no verdict.
 * @param {Frame} frame
 */
function describeSearch(frame) {
  const { census, status } = frame;
  if (status.population === 0n) return "Nothing lives on the board";
  if (!frame.rule.hasCensus) return "It has not been seen to repeat";
  if (!census) return "Looking ahead for what it becomes";
  if (census.growth) return `It never settles: it ${describeGrowth(census.growth)}`;
  if (isEndingSecret(frame)) return "A random board keeps its ending to itself until it comes";
  if (census.searchedTo === null) return "It will die out";
  return `The search looked as far as generation ${formatBriefly(census.searchedTo)}, and could not show that it settles`;
}
