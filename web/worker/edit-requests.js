// Requests that change cells by hand.

import { decodeText } from "../../bindings/decode-text.js";
import { LifeError } from "../../bindings/life-error.js";
import { newDrawing } from "./provenance.js";
import { unlessRefused } from "./refusals.js";

/** @import { Point, Soup, Turn } from "../../bindings/engine-types.js" */
/** @import { Tag, Region } from "../shared/protocol.js" */
/** @import { Parts } from "./session.js" */

/** @param {Parts} parts */
export function editRequests({ engine, runner, camera, provenance }) {
  /** @type {{ draws: boolean, revision: number | null } | null} The revision is its last change. */
  let stroke = null;

  /**
   * @template T
   * @param {() => T} change
   * @param {Partial<Tag>} [difference]
   */
  function edit(change, difference = { kind: "work" }) {
    runner.interrupt();
    return provenance.record(change, difference);
  }

  /** @param {Point} cell */
  const isAlive = (cell) => engine.draw({ ...cell, columns: 1, rows: 1, scale: 0 })[0] > 0;

  return {
    /**
     * Starts or continues a stroke. One that starts on a live cell erases.
     * @param {Point[]} cells
     */
    paint(cells) {
      const { revision } = engine.status();
      const { draws } = (stroke ??= { draws: !isAlive(cells[0]), revision: null });
      runner.suspend(true);
      if (stroke.revision === revision) engine.paint(cells, draws, true);
      else edit(() => engine.paint(cells, draws, false));
      const after = engine.status().revision;
      if (after !== revision) stroke.revision = after;
    },

    endStroke() {
      stroke = null;
      runner.suspend(false);
    },

    /** @param {Region} region */
    erase: (region) => edit(() => engine.erase(region), region ? undefined : newDrawing("given")),

    /** @type {(region: Region, soup: Soup) => void} */
    fill: (region, soup) =>
      edit(() => engine.fill(region ?? engine.status().board ?? camera.boxInView, soup)),

    /**
     * @param {Region} region
     * @param {Turn} turn
     */
    turn(region, turn) {
      const box = region ?? engine.bounds();
      return box && edit(() => engine.turn(box, turn));
    },

    everything: () => engine.status().board ?? engine.bounds(),

    /** @param {Region} region */
    copy(region) {
      const box = region ?? engine.bounds();
      const text = box && unlessRefused(() => engine.copy(box));
      if (box && text === null)
        throw new LifeError("that is past the limit for copying: select less, or save a file");
      return text;
    },

    /** @param {string} text */
    hold: async (text) => engine.hold(await decodeText(text)),

    turnHeld: engine.turnHeld,

    /** @param {Point} corner */
    paste: (corner) => edit(() => engine.paste(corner)),

    /**
     * Pauses, and gives the tag if that has led to another game.
     * @param {"undo" | "redo"} direction
     */
    undoOrRedo(direction) {
      const { id } = provenance.tag;
      runner.pause();
      provenance.undoOrRedo(direction);
      camera.fitIfLost();
      return provenance.tag.id === id ? null : provenance.tag;
    },
  };
}
