// What a drag on the board does with each tool.

import { boxBetween, cellsBetween, isSameCell, nearestCell } from "../../shared/geometry/boxes.js";
import { cellAt } from "../../shared/geometry/placement.js";

/** @import { Point } from "../../../bindings/engine-types.js" */
/** @import { Actions } from "../actions/index.js" */
/** @import { Pixel } from "../../shared/geometry/camera.js" */
/** @import { PageStore, Tool } from "../state/page-state.js" */

/**
 * @typedef {object} Drag
 * @property {(pixel: Pixel) => void} moveTo
 * @property {(isComplete: boolean) => void} [end] Incomplete when a second finger cuts it short.
 */

/** A longer leap than any screen allows means that the view has jumped under a stroke. */
const LONGEST_LEAP = 10_000n;

/**
 * @param {PageStore} store
 * @param {Actions} actions
 * @returns {Record<Tool | "place", (start: Pixel) => Drag>}
 */
export function createDrags(store, { editing, view }) {
  /** @param {Pixel} pixel */
  function cellUnder(pixel) {
    const { frame } = store.state;
    return frame ? cellAt(frame.placement, pixel) : { x: 0n, y: 0n };
  }

  /** @param {Point} cell */
  function onBoard(cell) {
    const board = store.state.frame?.status.board;
    return board ? nearestCell(board, cell) : cell;
  }

  return {
    draw(start) {
      let last = cellUnder(start);
      editing.paint([last]);
      return {
        moveTo(pixel) {
          const cell = cellUnder(pixel);
          if (isSameCell(cell, last)) return;
          const { width, height } = boxBetween(last, cell);
          editing.paint(width + height > LONGEST_LEAP ? [cell] : cellsBetween(last, cell));
          last = cell;
        },
        end: () => editing.endStroke(),
      };
    },

    select(start) {
      const anchor = onBoard(cellUnder(start));
      store.set({ selection: null });
      return {
        moveTo: (pixel) => store.set({ selection: boxBetween(anchor, onBoard(cellUnder(pixel))) }),
      };
    },

    move(start) {
      let last = start;
      return {
        moveTo(pixel) {
          view.pan({ x: pixel.x - last.x, y: pixel.y - last.y });
          last = pixel;
        },
      };
    },

    // The pattern in hand follows the pointer whether or not it is pressed.
    place: () => ({ moveTo() {}, end: (isComplete) => isComplete && editing.placeHeld() }),
  };
}
