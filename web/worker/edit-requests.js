// Requests that change cells by hand.

import { decodeText } from "../../bindings/decode-text.js";

/** @import { Point, Soup, Turn } from "../../bindings/engine-types.js" */
/** @import { Region } from "./protocol.js" */
/** @import { Parts } from "./session.js" */

/** @param {Parts} parts */
export function editRequests({ engine, runner, viewfinder }) {
  /** @type {boolean | null} Whether the stroke under way draws or erases. */
  let strokeDraws = null;

  /**
   * An edit ends the stride or journey under way, which was for other cells.
   * @template {unknown[]} Args, Result
   * @param {(...args: Args) => Result} change
   */
  function edit(change) {
    return (/** @type {Args} */ ...args) => {
      runner.interrupt();
      return change(...args);
    };
  }

  /** @param {Point} cell */
  const isAlive = (cell) => engine.draw({ ...cell, columns: 1, rows: 1, scale: 0 })[0] > 0;

  return {
    /** Starts or continues a stroke. One that starts on a live cell erases. */
    paint: edit((/** @type {Point[]} */ cells) => {
      const continuesStroke = strokeDraws !== null;
      strokeDraws ??= !isAlive(cells[0]);
      runner.suspend(true);
      engine.paint(cells, strokeDraws, continuesStroke);
    }),

    endStroke() {
      strokeDraws = null;
      runner.suspend(false);
    },

    erase: edit((/** @type {Region} */ region) => engine.erase(region)),

    fill: edit((/** @type {Region} */ region, /** @type {Soup} */ soup) =>
      engine.fill(region ?? engine.status().board ?? viewfinder.boxInView, soup),
    ),

    turn: edit((/** @type {Region} */ region, /** @type {Turn} */ turn) => {
      const box = region ?? engine.bounds();
      return box && engine.turn(box, turn);
    }),

    everything: () => engine.status().board ?? engine.bounds(),

    /** @param {Region} region */
    copy(region) {
      const box = region ?? engine.bounds();
      return box && engine.copy(box);
    },

    /** @param {string} text */
    hold: async (text) => engine.hold(await decodeText(text)),

    turnHeld: engine.turnHeld,

    paste: edit(engine.paste),

    undo: edit(() => {
      engine.undo();
      viewfinder.fitIfLost();
    }),

    redo: edit(() => {
      engine.redo();
      viewfinder.fitIfLost();
    }),
  };
}
