import { createThumbnail, paintThumbnail } from "../board/thumbnail.js";
import { CATALOGUE, search } from "../content/catalogue.js";
import { byId, create, setText, show } from "../platform/dom.js";

/** @import { Actions, Mount } from "../actions/index.js" */
/** @import { Entry } from "../content/catalogue.js" */

/**
 * The classic patterns and Life's relatives, to open or to stamp onto the board.
 * @type {Mount}
 */
export function mountLibraryTab(store, actions) {
  const [tab, list] = [byId("library-tab"), byId("patterns")];
  const query = byId("search", HTMLInputElement);
  const kind = byId("pattern-kind", HTMLSelectElement);
  const rows = CATALOGUE.map((entry) => createRow(entry, actions));

  for (const heading of new Set(CATALOGUE.map(({ heading }) => heading))) {
    const items = rows.filter(({ entry }) => entry.heading === heading).map(({ item }) => item);
    list.append(
      create(
        "div",
        {},
        create("h2", {}, heading),
        create("ul", { className: "entries" }, ...items),
      ),
    );
    kind.append(create("option", {}, heading));
  }

  /** @param {Entry[]} found */
  function showOnly(found) {
    for (const { entry, item } of rows) show(item, found.includes(entry));
    for (const group of list.children)
      group.toggleAttribute("hidden", !group.querySelector("li:not([hidden])"));
    setText(byId("no-match"), found.length > 0 ? "" : "No pattern matches that.");
    tab.scrollTop = 0;
  }

  // Each of the two fields clears the other, so that neither hides what the other finds.
  query.addEventListener("input", () => {
    kind.value = "";
    showOnly(search(query.value));
  });
  kind.addEventListener("change", () => {
    query.value = "";
    showOnly(CATALOGUE.filter(({ heading }) => heading.includes(kind.value)));
  });

  // Up and down keep to the same one of a row's two buttons. Above the first row is the search.
  list.addEventListener("keydown", (event) => {
    const step = { ArrowUp: -2, ArrowDown: 2 }[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...list.querySelectorAll("button")].filter((button) => button.offsetParent);
    const index = buttons.findIndex((button) => button === event.target) + step;
    (index < 0 ? query : buttons[index])?.focus();
  });

  const observer = new IntersectionObserver(
    (changes) => {
      for (const { target, isIntersecting } of changes) {
        if (!isIntersecting) continue;
        observer.unobserve(target);
        rows.find(({ item }) => item === target)?.paint();
      }
    },
    { root: tab, rootMargin: "50%" },
  );
  store.watch(["panel", "isDark"], ({ panel }) => {
    if (panel === "library") for (const { item } of rows) observer.observe(item);
  });
}

/**
 * @param {Entry} entry
 * @param {Actions} actions
 */
function createRow(entry, { files, editing, view }) {
  const { name, source, facts, note, finder } = entry;

  /** @type {(verb: string, onclick: () => void) => HTMLElement} */
  function button(verb, onclick) {
    const element = create("button", { className: "quiet", onclick }, verb);
    element.setAttribute("aria-label", `${verb} ${name}`);
    return element;
  }

  const picture = createThumbnail();
  const item = create(
    "li",
    {},
    picture,
    create(
      "div",
      { className: "words" },
      create("strong", {}, name),
      create("p", {}, note),
      ...[facts, finder].filter(Boolean).map((line) => create("p", { className: "note" }, line)),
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

  return { entry, item, paint };
}
