import { byId, isTextField } from "../platform/dom.js";
import { shortcutsFor } from "./shortcuts.js";

/** @import { Mount } from "../actions/index.js" */

/** @type {Record<string, string>} The table's names for keys that have others. */
const NAMES = {
  " ": "Space",
  "=": "+",
  Escape: "Esc",
  Backspace: "Delete",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

/** @type {Record<string, string>} By place: the signs whose keys other scripts take for letters. */
const SIGNS = { BracketLeft: "[", BracketRight: "]", Comma: "<", Period: ">" };
const NON_LATIN_LETTER = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u;

const PRESSING = /^(Enter|Space)$/;
const MOVING = /[←→↑↓]$/;

/**
 * Runs the shortcuts, except where the focused control has its own use for the key.
 * @type {Mount}
 */
export function listenToKeys(store, actions) {
  const table = Object.values(shortcutsFor(store, actions)).flat();
  const handlers = new Map(table.flatMap(({ keys }) => Object.entries(keys)));

  addEventListener("keydown", (event) => {
    const name = nameOf(event);
    const handler = name && handlers.get(name);
    if (!handler || event.defaultPrevented || isForTarget(name, event.target)) return;
    if (name === "Ctrl+C" && !store.state.selection && !getSelection()?.isCollapsed) return;
    event.preventDefault();
    store.set({ remark: null });
    handler();
  });

  const room = byId("room");
  room.addEventListener("keyup", ({ key }) => key === "Tab" && actions.cursor.show());
  room.addEventListener("blur", () => store.set({ cursor: null }));
  // The keys that move the cursor would otherwise go to the control that had the focus.
  store.watch(["cursor"], ({ cursor }) => cursor && room.focus({ preventScroll: true }));
}

/**
 * A letter of another script stands for what its key has on a US keyboard. Autofill sends events
 * that have no key.
 * @param {KeyboardEvent} event
 */
function latinKeyOf({ key = "", code }) {
  return NON_LATIN_LETTER.test(key) ? (SIGNS[code] ?? code.replace(/^Key/, "")) : key;
}

/** @param {KeyboardEvent} event */
function nameOf(event) {
  const { ctrlKey, metaKey, altKey, shiftKey } = event;
  const key = latinKeyOf(event);
  const name = NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  // Many layouts need AltGr or Option for a bracket.
  if (altKey) return /^[[\]<>]$/.test(name) && !metaKey ? name : null;
  if (ctrlKey || metaKey) {
    if (shiftKey) return name === "Z" ? "Ctrl+Y" : null;
    return `Ctrl+${name}`;
  }
  return shiftKey && MOVING.test(name) ? `Shift+${name}` : name;
}

/**
 * @param {string} name
 * @param {EventTarget | null} target
 */
function isForTarget(name, target) {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog")) return true;
  if (name === "Esc") return false;
  if (isTextField(target)) return true;
  const isControl = target.matches("button, input, summary, [tabindex]:not(#room, h2)");
  if (PRESSING.test(name)) return isControl;
  return MOVING.test(name) && isControl && !target.matches("button:not(#panel *)");
}
