import { byId, create, setText, show } from "../platform/dom.js";
import { countOf, formatCount } from "../text/numbers.js";
import { createObjectEntry } from "./object-entry.js";

/** @import { ObjectTotal } from "../../../bindings/soups.js" */
/** @import { Actions, Mount } from "../actions/index.js" */
/** @import { SoupSearch } from "../state/page-state.js" */

/** @typedef {{ item: HTMLElement, button: HTMLElement, tally: HTMLElement, paint?: () => void }} Entry */

const COMMONEST_SHOWN = 10;

/**
 * The form that starts and stops a search through soups, and what it has found so far.
 * @type {Mount}
 */
export function mountSoupSearch(store, actions) {
  const [seed, count] = ["seed", "soup-count"].map((id) => byId(id, HTMLInputElement));
  const progress = byId("soup-progress", HTMLProgressElement);
  const showResults = createResults(actions);
  seed.value = Math.random().toString(36).slice(2, 8);

  byId("soup-form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (store.state.soupSearch?.isRunning) actions.soups.stop();
    else actions.soups.start(seed.value, count.value);
  });

  store.watch(["frame"], ({ frame }) => setText(byId("soup-rule"), frame?.status.rule ?? ""));

  store.watch(["soupSearch", "panel", "isDark"], ({ soupSearch, panel, isDark }) => {
    if (!soupSearch || panel !== "objects") return;
    const { isRunning, totals } = soupSearch;
    seed.readOnly = count.readOnly = isRunning;
    setText(byId("soup-start"), isRunning ? "Stop" : "Start");
    show(progress, isRunning);
    progress.value = totals.soups / soupSearch.count;
    // A screen reader hears only how it ended.
    byId("soup-status").setAttribute("aria-live", isRunning ? "off" : "polite");
    setText(byId("soup-status"), describeTotals(soupSearch));
    showResults(soupSearch, isDark);
  });
}

/** @param {SoupSearch} search */
function describeTotals({ seed, rule, count, totals }) {
  const { soups, objects, growing, unsettled } = totals;
  const sum = objects.reduce((all, kind) => all + kind.count, 0n);
  const searched = (soups < count ? `${formatCount(soups)} of ` : "") + countOf(count, "soup");
  const open = growing.count + unsettled.count;
  return (
    `${searched} of seed ${seed}, under ${rule}: ` +
    `${countOf(sum, "object")} of ${countOf(objects.length, "kind")}.` +
    (open > 0 ? ` That leaves out ${countOf(open, "soup")} not seen to settle.` : "")
  );
}

/**
 * The lists of a search's findings. An entry lasts while it is listed, so that it can be pressed and
 * keep the focus as the search goes on.
 * @param {Actions} actions
 */
function createResults({ soups, view }) {
  /** @type {Map<string, Entry>} */
  let shown = new Map();
  /** @type {{ totals?: object, isDark?: boolean }} */
  let shownFor = {};

  /** @type {(search: SoupSearch, isDark: boolean) => void} */
  return ({ totals }, isDark) => {
    const before = totals === shownFor.totals && isDark === shownFor.isDark ? shown : null;
    shown = new Map();
    shownFor = { totals, isDark };

    /** @type {(key: string, soup: number, tally: string, make: () => Entry) => HTMLElement} */
    function itemFor(key, soup, tally, make) {
      const entry = before?.get(key) ?? make();
      if (!before?.has(key)) entry.paint?.();
      shown.set(key, entry);
      setText(entry.tally, tally);
      entry.button.title = `Open soup ${soup}`;
      entry.button.onclick = () => soups.open(soup);
      return entry.item;
    }

    /** @type {(id: string, kinds: ObjectTotal[]) => void} */
    const listKinds = (id, kinds) =>
      showItems(
        id,
        kinds.map((kind) =>
          itemFor(id + kind.apgcode, kind.firstSoup, formatCount(kind.count), () =>
            createObjectEntry(kind, view),
          ),
        ),
      );
    /** @type {(soup: number, fate: string) => HTMLElement} */
    const soupItem = (soup, fate) => itemFor(`${soup}`, soup, fate, () => createSoupEntry(soup));

    listKinds("rarest", totals.rarest);
    listKinds("commonest", totals.objects.slice(0, COMMONEST_SHOWN));
    showItems(
      "longest-lived",
      totals.longestLived.map((each) =>
        soupItem(each.soup, countOf(each.generations, "generation")),
      ),
    );
    showItems("unsettled", [
      ...totals.growing.firstSoups.map((soup) => soupItem(soup, "grows steadily")),
      ...totals.unsettled.firstSoups.map((soup) => soupItem(soup, "undecided")),
    ]);
  };
}

/** @param {number} soup */
function createSoupEntry(soup) {
  const tally = create("span", { className: "note" });
  const words = create("strong", { className: "words" }, `Soup ${soup}`);
  const button = create("button", { className: "entry" }, words, tally);
  return { item: create("li", {}, button), button, tally };
}

/**
 * @param {string} id Of a list, which stands with its heading in a box of their own.
 * @param {HTMLElement[]} items
 */
function showItems(id, items) {
  const list = byId(id);
  show(/** @type {HTMLElement} */ (list.parentElement), items.length > 0);
  for (const item of [...list.children]) if (!items.some((kept) => kept === item)) item.remove();
  items.forEach((item, index) => {
    if (list.children[index] !== item) list.insertBefore(item, list.children[index] ?? null);
  });
}
