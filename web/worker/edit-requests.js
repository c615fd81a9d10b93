// Requests that change cells by hand.

import { decodeText } from "../../bindings/decode-text.js";
import { LifeError } from "../../bindings/life-error.js";
import { newTag } from "./changes.js";
import { unlessRefused } from "./refusals.js";

/** @import { Point, Soup, Turn } from "../../bindings/engine-types.js" */
/** @import { Tag, Region } from "../shared/protocol.js" */
/** @import { Parts } from "./session.js" */

/** @param {Parts} parts */
export function editRequests({ engine, runner, camera, changes }) {
  /**
   * What is drawn on an emptied board is another piece of work.
   * @param {Tag} tag
   * @returns {Tag}
   */
  function edited(tag) {
    if (engine.status().population === 0n) return { ...newTag("given"), showsNext: tag.showsNext };
    return tag.kind === "opened" ? tag : { ...tag, kind: "drawn" };
  }

  /**
   * @template T
   * @param {() => T} change
   */
  function edit(change) {
    runner.interrupt();
    return changes.make("other", change, edited);
  }

  return {
    /**
     * Starts or continues a stroke. One that starts on a live cell erases.
     * @param {Point[]} cells
     */
    paint(cells) {
      runner.interrupt();
      runner.suspend(true);
      changes.paint(() => engine.paint(cells), edited);
    },

    /** Gives the revision that the stroke has led to. */
    endStroke() {
      engine.endStroke();
      changes.backUp();
      runner.suspend(false);
      return engine.status().revision;
    },

    /** @param {Region} region */
    erase: (region) => edit(() => engine.erase(region)),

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
     * Pauses, and gives the tag if that has led to another board.
     * @param {"undo" | "redo"} direction
     */
    undoOrRedo(direction) {
      const { group } = changes.tag;
      runner.pause();
      changes.make("return", engine[direction]);
      camera.fitIfLost();
      return changes.tag.group === group ? null : changes.tag;
    },
  };
}
