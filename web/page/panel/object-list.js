import { byId, onClicks, setText, show } from "../platform/dom.js";
import { formatBriefly } from "../text/numbers.js";
import { isEndingSecret } from "../text/verdict.js";
import { createObjectEntry } from "./object-entry.js";

/** @import { ObjectCount } from "../../../bindings/engine-types.js" */
/** @import { Frame } from "../../shared/protocol.js" */
/** @import { Mount } from "../actions/index.js" */

const KINDS_AT_ONCE = 100;

/** @param {Frame} frame */
const isSettled = ({ census, status }) => status.generation >= (census?.lifespan ?? 0n);

/**
 * The kinds of object in the census, to mark on the board and to go to.
 * @type {Mount}
 */
export function mountObjectList(store, { view, playback }) {
  const list = byId("objects");
  /** @type {{ revision: number, kinds: number, entries: ReturnType<typeof createEntry>[] }} */
  let listed = { revision: -1, kinds: 0, entries: [] };

  /** @param {ObjectCount} kind */
  function createEntry(kind) {
    const entry = createObjectEntry(kind, view);
    const { button } = entry;
    const { apgcode } = kind;
    let visits = 0;
    let isFirstTap = false;
    button.onfocus = button.onmouseenter = () => store.set({ markedKind: apgcode });
    button.onblur = () => store.set({ markedKind: null });
    button.onmouseleave = markFocused;
    button.onpointerdown = ({ pointerType }) => {
      isFirstTap = pointerType === "touch" && store.state.markedKind !== apgcode;
    };
    button.onclick = () => {
      // Safari gives no focus to a button that is clicked.
      button.focus();
      const { frame } = store.state;
      if (!(isFirstTap && frame && isSettled(frame))) playback.visitObject(apgcode, visits++);
      isFirstTap = false;
    };
    return { ...entry, apgcode };
  }

  function markFocused() {
    const focused = listed.entries.find(({ button }) => button === document.activeElement);
    store.set({ markedKind: focused?.apgcode ?? null });
  }

  async function listMore() {
    const asked = listed;
    const first = asked.entries.length;
    const kinds = await view.listObjects(first, KINDS_AT_ONCE);
    if (!kinds || listed !== asked || asked.entries.length !== first) return;
    const entries = kinds.map(createEntry);
    asked.entries.push(...entries);
    list.append(...entries.map(({ item }) => item));
    for (const { paint } of entries) paint();
    if (first > 0) entries[0]?.button.focus();
    show(byId("more-objects"), asked.entries.length < asked.kinds);
  }

  onClicks({ "more-objects": listMore });

  store.watch(["frame", "panel"], ({ frame, panel }) => {
    if (!frame || panel !== "objects") return;
    const { revision } = frame.status;
    const kinds = isEndingSecret(frame) ? 0 : (frame.census?.kinds ?? 0);
    setText(byId("objects-note"), kinds > 0 ? hintFor(frame) : "");
    if (revision === listed.revision && kinds === listed.kinds) return;
    listed = { revision, kinds, entries: [] };
    list.replaceChildren();
    show(list, kinds > 0);
    show(byId("more-objects"), false);
    markFocused();
    if (kinds > 0) listMore();
  });

  store.watch(["markedKind"], ({ markedKind }) => {
    for (const { button, apgcode } of listed.entries) {
      button.classList.toggle("accented", apgcode === markedKind);
    }
  });
  store.watch(["isDark"], () => listed.entries.forEach(({ paint }) => paint()));
}

/** @param {Frame} frame */
function hintFor(frame) {
  return isSettled(frame)
    ? "Point at a kind to mark it on the board. Choose it to go to each in turn."
    : `Choose a kind to see it at generation ${formatBriefly(frame.census?.lifespan ?? 0n)}.`;
}
