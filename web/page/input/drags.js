// What a drag on the board does with each tool.

import { cellsBetween, isSameCell, keyOf } from "../../shared/geometry/boxes.js";
import { nearestOnGrid } from "../../shared/geometry/grids.js";
import { cellAt } from "../../shared/geometry/placement.js";
import { cellsOfDots } from "../state/page-state.js";

/** @import { Point } from "../../../bindings/engine-types.js" */
/** @import { Actions } from "../actions/index.js" */
/** @import { Pixel } from "../../shared/geometry/camera.js" */
/** @import { Placement } from "../../shared/geometry/placement.js" */
/** @import { PageStore, Tool } from "../state/page-state.js" */

/**
 * Where a pointer was in the window, and how the cells lay in the window at that moment.
 * @typedef {Pixel & { placement: Placement }} Spot
 */

/**
 * @typedef {object} Drag
 * @property {(spot: Spot) => void} moveTo
 * @property {(isComplete: boolean) => void} [end] Incomplete when a second finger cuts it short.
 */

/** @param {Spot} spot */
export const cellUnder = (spot) => cellAt(spot.placement, spot);

/**
 * @param {PageStore} store
 * @param {Actions} actions
 * @returns {Record<Tool | "place" | "predict", (start: Spot) => Drag>}
 */
export function createDrags(store, { editing, prediction, view }) {
  /** @param {Point} cell */
  function onBoard(cell) {
    const { frame } = store.state;
    return frame ? nearestOnGrid(frame.status.grid, cell) : cell;
  }

  /**
   * Passes on the first cell, and then each stretch of the line that is drawn from it.
   * @param {Spot} start
   * @param {(cells: Point[]) => unknown} take
   * @returns {Drag["moveTo"]}
   */
  function trace(start, take) {
    let last = start;
    take([cellUnder(start)]);
    return (spot) => {
      // Both ends are read in one view: if that has shifted, the hand has drawn no line.
      const [from, to] = [cellAt(spot.placement, last), cellUnder(spot)];
      last = spot;
      if (isSameCell(from, to) || spot.placement.viewport.scale > 0) return;
      take(cellsBetween(from, to, store.state.frame?.rule.isHexagonal));
    };
  }

  return {
    draw: (start) => ({ moveTo: trace(start, editing.paint), end: () => editing.endStroke() }),

    predict(start) {
      const isMarked = !store.state.prediction?.marked.has(keyOf(cellUnder(start)));
      return { moveTo: trace(start, (cells) => prediction.mark(cells, isMarked)) };
    },

    select(start) {
      const anchor = onBoard(cellUnder(start));
      store.set({ selection: null });
      return {
        moveTo: (spot) =>
          store.set({ selection: cellsOfDots(store.state, anchor, onBoard(cellUnder(spot))) }),
      };
    },

    pan(start) {
      let last = start;
      return {
        moveTo(spot) {
          view.pan({ x: spot.x - last.x, y: spot.y - last.y });
          last = spot;
        },
      };
    },

    // The pattern in hand follows the pointer whether or not it is pressed.
    place: () => ({ moveTo() {}, end: (isComplete) => isComplete && editing.placeHeld() }),
  };
}
