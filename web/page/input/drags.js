// What a drag on the board does with each tool.

import { cellsBetween, isSameCell } from "../../shared/geometry/boxes.js";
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
 * @returns {Record<Tool | "place", (start: Spot) => Drag>}
 */
export function createDrags(store, { editing, view }) {
  /** @param {Point} cell */
  function onBoard(cell) {
    const { frame } = store.state;
    return frame ? nearestOnGrid(frame.status.grid, cell) : cell;
  }

  return {
    draw(start) {
      let last = start;
      editing.paint([cellUnder(start)]);
      return {
        moveTo(spot) {
          // Both ends are read in one view: if that has shifted, the hand has drawn no line.
          const [from, to] = [cellAt(spot.placement, last), cellUnder(spot)];
          last = spot;
          if (isSameCell(from, to) || spot.placement.viewport.scale > 0) return;
          editing.paint(cellsBetween(from, to, store.state.frame?.rule.isHexagonal));
        },
        end: () => editing.endStroke(),
      };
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
