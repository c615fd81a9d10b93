import { cellBeside, cellsOfDots, startingCell } from "../state/page-state.js";

/** @import { Point } from "../../../bindings/engine-types.js" */
/** @import { WorkerApi } from "../client/worker-client.js" */
/** @import { Pixel } from "../../shared/geometry/camera.js" */
/** @import { PageStore } from "../state/page-state.js" */
/** @import { editingActions } from "./editing.js" */
/** @import { predictionActions } from "./prediction.js" */

const PAN_PX = 60;

/**
 * The keyboard's way to single cells.
 * @param {WorkerApi} worker
 * @param {PageStore} store
 * @param {object} actions
 * @param {ReturnType<typeof editingActions>} actions.editing
 * @param {ReturnType<typeof predictionActions>} actions.prediction
 */
export function cursorActions(worker, store, { editing, prediction }) {
  /** @type {Point | null} Where the selection that Shift is stretching began. */
  let anchor = null;

  /** Shows the cursor, if it is hidden, on the cell pointed at or else in the middle. */
  function show() {
    const { cursor, frame } = store.state;
    if (frame) store.set({ cursor: cursor ?? startingCell(store.state, frame), pointer: null });
  }

  return {
    show,

    /**
     * Moves the first that there is of the pattern in hand, the selection, the cursor and the view.
     * @param {Pixel} direction
     * @param {boolean} isSelecting
     */
    async move(direction, isSelecting) {
      if (isSelecting || store.state.prediction) show();
      const { held, cursor, selection } = store.state;
      if (selection && !held && !isSelecting) {
        anchor = null;
        return editing.nudge(direction);
      }
      const from = held?.at ?? cursor;
      if (!from) return worker.pan({ x: -direction.x * PAN_PX, y: -direction.y * PAN_PX });

      const to = cellBeside(store.state, from, direction);
      anchor = isSelecting ? ((selection && anchor) ?? from) : null;
      if (held) store.set({ held: { ...held, at: to }, pointer: null });
      else
        store.set({
          cursor: to,
          pointer: null,
          remark: null,
          selection: anchor ? cellsOfDots(store.state, anchor, to) : selection,
        });
      await worker.reveal(to);
    },

    /** Draws or erases at the cursor; the first press only shows where that is. */
    async draw() {
      const { held, cursor } = store.state;
      if (held) await editing.placeHeld();
      else if (!cursor) show();
      else if (store.state.prediction) await prediction.mark([cursor]);
      else await editing.toggleCell(cursor);
    },
  };
}
