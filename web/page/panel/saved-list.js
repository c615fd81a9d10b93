import { createThumbnail, paintThumbnail } from "../board/thumbnail.js";
import { byId, create, setText, show } from "../platform/dom.js";
import { positionOf } from "../state/saved-work.js";
import { countOf, formatBriefly } from "../text/numbers.js";
import { countedCell } from "../text/sentences.js";

/** @import { Actions, Mount } from "../actions/index.js" */
/** @import { PageState } from "../state/page-state.js" */
/** @import { SavedBoard } from "../storage/saved-boards.js" */

/**
 * The boards that the browser keeps: each one's newest version, with the earlier ones folded under
 * it. What is deleted keeps its place, so that nothing else moves under the pointer.
 * @type {Mount}
 */
export function mountSavedList(store, actions) {
  const list = byId("saved-boards");
  /** @type {Map<string, ReturnType<typeof createGroup>>} */
  let groups = new Map();

  store.watch(["savedBoards", "deletedBoards", "panel", "isDark"], (state) => {
    if (state.panel !== "files") return;
    const known = new Map(
      [...state.deletedBoards, ...state.savedBoards].map((one) => [one.id, one]),
    );
    /** @type {Map<string, SavedBoard[]>} */
    const versions = new Map();
    for (const saved of [...known.values()].sort((a, b) => b.savedAt - a.savedAt)) {
      versions.set(saved.group, [...(versions.get(saved.group) ?? []), saved]);
    }
    groups = new Map(
      [...versions.keys()].map((id) => [id, groups.get(id) ?? createGroup(actions)]),
    );
    for (const [id, group] of groups) group.update(versions.get(id) ?? [], state);
    arrange(list, [...groups.values()]);
    show(byId("nothing-saved"), groups.size === 0);
  });
}

/** @param {Actions} actions */
function createGroup(actions) {
  const newest = createRow(actions, true);
  const summary = create("summary");
  const earlier = create("ul", { className: "entries" });
  const details = create("details", {}, summary, earlier);
  /** @type {Map<string, ReturnType<typeof createRow>>} */
  let rows = new Map();
  let showEarlier = () => {};
  details.addEventListener("toggle", () => showEarlier());
  newest.element.append(details);

  /** @type {(versions: SavedBoard[], state: PageState) => void} */
  function update(versions, state) {
    const kept = versions.filter((saved) => state.savedBoards.includes(saved));
    const head = kept[0] ?? versions[0];
    const others = versions.filter((saved) => saved !== head);
    newest.update([head, ...(kept.length > 0 ? kept.slice(1) : others)], state);
    show(details, others.length > 0);
    setText(summary, countOf(others.length, "other version"));
    // Each row costs a thumbnail, and a long doodle on a running board leaves many.
    showEarlier = () => {
      const shown = details.open ? others : [];
      rows = new Map(shown.map(({ id }) => [id, rows.get(id) ?? createRow(actions, false)]));
      for (const saved of shown) rows.get(saved.id)?.update([saved], state);
      arrange(earlier, [...rows.values()]);
    };
    showEarlier();
  }

  return { element: newest.element, update };
}

/**
 * @param {Actions} actions
 * @param {boolean} hasName
 */
function createRow({ saved, view }, hasName) {
  /** @type {SavedBoard[]} The first is shown, and Delete takes them all. */
  let versions = [];
  let isKept = true;
  let painted = "";
  const thumbnail = createThumbnail();
  const name = create("input", {
    className: "name",
    maxLength: 100,
    autocomplete: "off",
    hidden: !hasName,
  });
  name.setAttribute("aria-label", "Name");
  name.onchange = () => saved.rename(versions[0], name.value);
  const [size, place, time] = Array.from({ length: 3 }, () => create("p", { className: "note" }));
  const open = create("button", { className: "quiet" });
  open.onclick = () => (isKept ? saved.open(versions[0]) : saved.undelete(versions));
  const remove = create("button", { className: "quiet" }, "Delete");
  remove.onclick = () => isKept && saved.delete(versions);
  const words = create("div", { className: "words" }, name, size, place, time);
  const buttons = create("div", { className: "stacked" }, open, remove);
  const element = create("li", { className: "saved" }, thumbnail, words, buttons);

  /** @param {SavedBoard} board */
  async function describe({ board, strokes }) {
    const preview = await view.preview(board);
    if (versions[0].board !== board) return;
    if (!preview) return setText(size, "Cannot be read");
    const { width, height, population } = preview;
    paintThumbnail(thumbnail, preview);
    const cells = countOf(population, countedCell(preview.rule));
    const undrawn = strokes ? ` before the last ${countOf(strokes.length, "stroke")}` : "";
    setText(size, `${formatBriefly(height)} × ${formatBriefly(width)}, ${cells}${undrawn}`);
  }

  /** @type {(versions: SavedBoard[], state: PageState) => void} */
  function update(newVersions, { savedBoards, tab, isDark }) {
    const [board] = (versions = newVersions);
    isKept = savedBoards.includes(board);
    const generation = formatBriefly(BigInt(positionOf(board, tab).generation));
    const when = new Date(board.savedAt).toLocaleString([], {
      dateStyle: "short",
      timeStyle: "short",
    });
    element.classList.toggle("deleted", !isKept);
    if (name !== document.activeElement) name.value = board.name;
    name.disabled = !isKept;
    setText(place, isKept ? `Left at generation ${generation}` : "Deleted");
    setText(time, `Saved ${when}`);
    setText(open, isKept ? "Open" : "Bring back");
    if (!isKept && remove === document.activeElement) open.focus();
    for (const button of [open, remove]) button.title = `${button.textContent} ${board.name}`;
    if (painted !== `${board.id} ${isDark}`) describe(board);
    painted = `${board.id} ${isDark}`;
  }

  return { element, update };
}

/**
 * Puts the items in order, and leaves alone those that are in place: moving one would drop its focus.
 * @param {HTMLElement} list
 * @param {{ element: HTMLElement }[]} items
 */
function arrange(list, items) {
  const wanted = new Set(items.map(({ element }) => element));
  for (const child of [...list.children])
    if (!wanted.has(/** @type {HTMLElement} */ (child))) child.remove();
  items.forEach(({ element }, index) => {
    if (list.children[index] !== element) list.insertBefore(element, list.children[index] ?? null);
  });
}
