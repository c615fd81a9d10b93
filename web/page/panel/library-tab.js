import { paintDots } from "../board/dots.js";
import { factsOf, fileOf, PATTERNS } from "../content/patterns.js";
import { byId, create, setText, show } from "../platform/dom.js";

/** @import { Actions, Mount } from "../actions/index.js" */
/** @import { LibraryPattern } from "../content/patterns.js" */

const THUMBNAIL = { side: 56, largestPitch: 8 };

/**
 * The classic patterns, to open or to stamp onto the board.
 * @type {Mount}
 */
export function mountLibraryTab(store, actions) {
  const entries = PATTERNS.map((pattern) => createEntry(pattern, actions));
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

/** @param {string} text */
const searchable = (text) => text.toLowerCase().replaceAll("’", "'");

/**
 * @param {LibraryPattern} pattern
 * @param {Actions} actions
 */
function createEntry(pattern, { files, editing, view }) {
  const { name, discoverer, note } = pattern;
  const source = fileOf(pattern);

  /** @type {(verb: string, onclick: () => void) => HTMLElement} */
  function button(verb, onclick) {
    const element = create("button", { className: "quiet", onclick }, verb);
    element.setAttribute("aria-label", `${verb} ${name}`);
    return element;
  }

  const canvas = create("canvas", { width: 0, height: 0 });
  const lines = [
    factsOf(pattern),
    `${note} ${discoverer ? `Found by ${discoverer}.` : "Its finder is unknown."}`,
  ];
  const item = create(
    "li",
    {},
    create("div", { className: "thumbnail" }, canvas),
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
    const thumbnail = await view.thumbnail(source, THUMBNAIL.side);
    if (!thumbnail) return;
    const { columns, rows, shades } = thumbnail;
    const pitch = Math.min(
      THUMBNAIL.largestPitch,
      Math.floor(THUMBNAIL.side / Math.max(columns, rows)),
    );
    Object.assign(canvas.style, { width: `${columns * pitch}px`, height: `${rows * pitch}px` });
    paintDots(canvas, shades, thumbnail);
  }

  return { item, paint, text: searchable([name, ...lines].join(" ")) };
}
