import { createThumbnail, paintThumbnail } from "../board/thumbnail.js";
import { factsOf, fileOf, PATTERNS } from "../content/patterns.js";
import { RELATIVES } from "../content/relatives.js";
import { byId, create, setText, show } from "../platform/dom.js";

/** @import { Actions, Mount } from "../actions/index.js" */
/** @import { LibraryPattern } from "../content/patterns.js" */
/** @import { Relative } from "../content/relatives.js" */

/**
 * The classic patterns and Life's relatives, to open or to stamp onto the board.
 * @type {Mount}
 */
export function mountLibraryTab(store, actions) {
  const entries = [...PATTERNS, ...RELATIVES].map((pattern) => createEntry(pattern, actions));
  byId("patterns").append(...entries.map(({ item }) => item));

  const search = byId("search", HTMLInputElement);
  search.addEventListener("input", () => {
    const words = searchable(search.value).split(/\s+/);
    for (const { item, text } of entries)
      show(
        item,
        words.every((word) => text.includes(word)),
      );
    const isFound = entries.some(({ item }) => !item.hidden);
    setText(byId("no-match"), isFound ? "" : "No pattern matches that.");
  });

  store.watch(["panel", "isDark"], ({ panel }) => {
    if (panel === "library") for (const { paint } of entries) paint();
  });
}

/** @param {LibraryPattern | Relative} pattern */
function linesOf(pattern) {
  if ("rule" in pattern) return [`${pattern.kind}: ${pattern.rule}`, pattern.note];
  const { note, discoverer } = pattern;
  return [
    factsOf(pattern),
    `${note} ${discoverer ? `Found by ${discoverer}.` : "Its finder is unknown."}`,
  ];
}

/** @param {string} text */
const searchable = (text) => text.toLowerCase().replaceAll("’", "'");

/**
 * @param {LibraryPattern | Relative} pattern
 * @param {Actions} actions
 */
function createEntry(pattern, { files, editing, view }) {
  const { name } = pattern;
  const source = fileOf(pattern);

  /** @type {(verb: string, onclick: () => void) => HTMLElement} */
  function button(verb, onclick) {
    const element = create("button", { className: "quiet", onclick }, verb);
    element.setAttribute("aria-label", `${verb} ${name}`);
    return element;
  }

  const picture = createThumbnail();
  const lines = linesOf(pattern);
  const item = create(
    "li",
    {},
    picture,
    create(
      "div",
      { className: "words" },
      create("strong", {}, name),
      ...lines.map((line) => create("p", { className: "note" }, line)),
    ),
    create(
      "div",
      { className: "stacked" },
      button("Open", () => files.open({ source, title: name, tag: { kind: "given" } })),
      button("Stamp", () => editing.hold(source)),
    ),
  );

  async function paint() {
    const thumbnail = await view.thumbnail(source);
    if (thumbnail) paintThumbnail(picture, thumbnail);
  }

  return { item, paint, text: searchable([name, ...lines].join(" ")) };
}
