// Requests that change cells by hand.

import { LifeError } from "../../bindings/life-error.js";
import { newTag } from "./changes.js";

/** @import { Box, Point, Soup, Turn } from "../../bindings/engine-types.js" */
/** @import { Tag, Region } from "../shared/protocol.js" */
/** @import { Parts } from "./session.js" */

/** @param {Parts} parts */
export function editRequests({ engine, runner, camera, changes, decode }) {
  /** @type {Box | null} Where the last turn left the selection. */
  let floatingBox = null;

  /**
   * What is drawn on an emptied board is another piece of work.
   * @param {Tag} tag
   * @returns {Tag}
   */
  function edited(tag) {
    // Marks are not counted among the live cells.
    const isEmpty = engine.status().population === 0n && engine.bounds() === null;
    if (isEmpty) return { ...newTag("given"), showsNext: tag.showsNext };
    return tag.kind === "opened" ? tag : { ...tag, kind: "drawn" };
  }

  /**
   * @template T
   * @param {() => T} change
   */
  function edit(change) {
    runner.interrupt();
    const result = changes.make("other", change, edited);
    camera.stay();
    return result;
  }

  /** @param {Region} region */
  function boxOf({ box, isFloating }) {
    if (!isFloating) {
      engine.putDown();
      floatingBox = null;
    }
    return floatingBox ?? box;
  }

  /** @param {Region} region */
  const erase = (region) => edit(() => engine.erase(boxOf(region)));

  /**
   * Null if there is no live cell to copy.
   * @param {Region} region
   */
  function copy(region) {
    const box = boxOf(region) ?? engine.bounds();
    try {
      return box && engine.copy(box);
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      throw new LifeError("that is past the limit for copying: select less, or save a file");
    }
  }

  return {
    /**
     * Starts or continues a stroke. One that starts on a cell in that state erases.
     * @param {Point[]} cells
     */
    paint(cells, state = 1) {
      runner.interrupt();
      runner.suspend(true);
      const hasDrawn = () =>
        cells.some((cell) => engine.draw({ ...cell, columns: 1, rows: 1, scale: 0 })[0] > 0);
      changes.paint(() => engine.paint(cells, state), edited, hasDrawn);
      camera.stay();
    },

    /** Gives the revision that the stroke has led to. */
    endStroke() {
      engine.endStroke();
      changes.backUp();
      runner.suspend(false);
      return engine.status().revision;
    },

    erase,
    clear: () => erase({ box: null, isFloating: false }),

    /** @type {(region: Region, soup: Soup) => void} */
    fill: (region, soup) =>
      edit(() => engine.fill(boxOf(region) ?? engine.status().board ?? camera.boxInView, soup)),

    /**
     * @param {Region} region
     * @param {Turn} turn
     */
    turn(region, turn) {
      const box = boxOf(region) ?? engine.bounds();
      floatingBox = box && edit(() => engine.turn(box, turn));
      return floatingBox;
    },

    everything: () => engine.status().board ?? engine.bounds(),

    copy,

    /**
     * One request, so that a running game cannot move between its halves.
     * @param {Region} region
     */
    cut(region) {
      const text = copy(region);
      if (text !== null) erase(region);
      return text;
    },

    /** @param {string} text */
    hold: async (text) => engine.hold(await decode(text)),

    turnHeld: engine.turnHeld,
    saveHeld: engine.saveHeld,

    /** @param {Point} middle */
    paste: (middle) => edit(() => engine.paste(middle)),

    /**
     * Pauses, and gives the tag if that has led to another board.
     * @param {"undo" | "redo"} direction
     */
    undoOrRedo(direction) {
      const { group } = changes.tag;
      runner.pause();
      changes.make("return", engine[direction]);
      const isSameBoard = changes.tag.group === group;
      if (isSameBoard) camera.stay();
      else camera.fitIfLost();
      return isSameBoard ? null : changes.tag;
    },
  };
}
