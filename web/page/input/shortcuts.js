// Every key, once: the handler and the list in the panel both read this table.

import { byId } from "../platform/dom.js";

/** @import { Actions } from "../actions/index.js" */
/** @import { PageStore } from "../state/page-state.js" */

/**
 * @typedef {object} Shortcut
 * @property {string} does
 * @property {Record<string, (() => unknown) | null>} keys By the name shown. Null for a key that
 *   the browser turns into an event of its own.
 */

const DIRECTIONS = { "←": [-1, 0], "→": [1, 0], "↑": [0, -1], "↓": [0, 1] };

/**
 * @param {PageStore} store
 * @param {Actions} actions
 * @returns {Record<string, Shortcut[]>} By heading.
 */
export function shortcutsFor(
  store,
  { playback, setup, view, editing, cursor, page, prediction, course },
) {
  /** @type {(prefix: string, isSelecting: boolean) => Shortcut["keys"]} */
  const arrows = (prefix, isSelecting) =>
    Object.fromEntries(
      Object.entries(DIRECTIONS).map(([arrow, [x, y]]) => [
        prefix + arrow,
        () => cursor.move({ x, y }, isSelecting),
      ]),
    );
  function enter() {
    if (store.state.held) return editing.placeHeld();
    return store.state.prediction ? prediction.check() : playback.togglePlay();
  }
  /** @param {"isTeaching" | "showsNext"} name */
  const toggle = (name) => () => store.set({ [name]: !store.state[name] });

  return {
    Running: [
      { does: "Play or pause", keys: { Enter: enter } },
      { does: "Step", keys: { Space: playback.step } },
      { does: "Back", keys: { B: playback.back } },
      { does: "Reset", keys: { R: setup.reset } },
      {
        does: "Faster, slower",
        keys: { "+": () => playback.shiftSpeed(1), "-": () => playback.shiftSpeed(-1) },
      },
      {
        does: "Type a generation to go to",
        keys: { G: () => byId("go", HTMLInputElement).select() },
      },
      { does: "Cancel", keys: { Esc: page.cancel } },
    ],
    Looking: [
      {
        does: "Pan; or move the cell cursor, the selection or a pattern in hand",
        keys: arrows("", false),
      },
      {
        does: "Zoom out, in",
        keys: { "[": () => view.zoom(-1, null), "]": () => view.zoom(1, null) },
      },
      { does: "Fit", keys: { F: view.fit } },
      { does: "Show why cells live and die", keys: { T: toggle("isTeaching") } },
      { does: "Show the next generation", keys: { N: toggle("showsNext") } },
      { does: "Predict: D puts a dot, and Enter checks", keys: { P: prediction.toggle } },
      { does: "The course’s next step", keys: { C: () => course.goOn(1) } },
      {
        does: "This list",
        keys: { "?": () => store.set({ panel: store.state.panel === "keys" ? null : "keys" }) },
      },
    ],
    Editing: [
      { does: "Show the cell cursor; draw or erase at it", keys: { D: cursor.draw } },
      { does: "Select from the cursor", keys: arrows("Shift+", true) },
      { does: "Select all", keys: { "Ctrl+A": editing.selectAll } },
      {
        does: "Cut, copy, paste",
        keys: { "Ctrl+X": editing.cut, "Ctrl+C": editing.copy, "Ctrl+V": null },
      },
      {
        does: "Clear the selection",
        keys: { Delete: () => store.state.selection && editing.clear() },
      },
      {
        does: "Rotate left, right",
        keys: { "<": () => editing.turn("anticlockwise"), ">": () => editing.turn("clockwise") },
      },
      {
        does: "Flip left to right, top to bottom",
        keys: {
          X: () => editing.turn("flip-left-right"),
          Y: () => editing.turn("flip-top-bottom"),
        },
      },
      { does: "Advance the selection or a pattern in hand", keys: { A: editing.advance } },
      { does: "Undo, redo", keys: { "Ctrl+Z": editing.undo, "Ctrl+Y": editing.redo } },
    ],
  };
}
