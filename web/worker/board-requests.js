// Requests that set up the board: its population, size, edges and rule.

import { sizeOf } from "../shared/geometry/boxes.js";
import { newDrawing } from "./provenance.js";
import { unlessRefused } from "./refusals.js";

/** @import { Edges, Size, Soup } from "../../bindings/engine-types.js" */
/** @import { Parts } from "./session.js" */

/** The side of the board offered for a pattern that no board can hold whole. */
const FALLBACK_SIDE = 16_384;

/** @param {Parts} parts */
export function boardRequests({ engine, runner, camera, provenance, backups }) {
  /**
   * @param {Edges} edges
   * @param {Size | null} size
   */
  function reshape(edges, size) {
    const lost = engine.cellsLostBy(edges, size);
    const before = engine.status().board;
    provenance.record(() => engine.reshape(edges, size));
    runner.interrupt();
    if (size || (!before && edges !== "infinite")) camera.fit();
    return lost;
  }

  /**
   * A board for the plane's pattern: large enough for all its cells where a board can be.
   * @param {Edges} edges
   * @param {Size} smallest
   * @returns {Size}
   */
  function sizeAroundPattern(edges, smallest) {
    const bounds = engine.bounds();
    const rows = Math.max(smallest.rows, Number(bounds?.height ?? 0));
    const columns = Math.max(smallest.columns, Number(bounds?.width ?? 0));
    const isAllowed =
      Number.isSafeInteger(rows * columns) &&
      unlessRefused(() => engine.cellsLostBy(edges, { rows, columns })) !== null;
    return isAllowed
      ? { rows, columns }
      : { rows: Math.min(rows, FALLBACK_SIDE), columns: Math.min(columns, FALLBACK_SIDE) };
  }

  /** @type {(edges: Edges, size: Size, soup: Soup) => void} */
  function randomize(edges, size, soup) {
    provenance.record(() => engine.randomize(edges, size, soup), newDrawing("random"));
    backups.expect((size.rows * size.columns) / 2);
  }

  return {
    /** @type {typeof randomize} */
    randomize(edges, size, soup) {
      randomize(edges, size, soup);
      runner.interrupt();
      camera.fit();
    },

    /**
     * @param {Size} planeSize What a random game deals where there is no board to fill.
     * @param {Soup} soup
     */
    reset(planeSize, soup) {
      const { board, edges } = engine.status();
      const size = board ? sizeOf(board) : planeSize;
      // To the engine, a random game that was recovered from a backup is a file.
      if (provenance.tag.kind === "random") randomize(edges, size, soup);
      else provenance.record(() => engine.reset(size, soup));
      runner.interrupt();
      camera.fitIfLost();
    },

    /**
     * Changes one side of the board or both, and gives the number of cells cut off.
     * @param {Partial<Size>} sides
     */
    resize(sides) {
      const { board, edges } = engine.status();
      if (!board) return 0n;
      return reshape(edges, { ...sizeOf(board), ...sides });
    },

    /**
     * What a change of edges would do, without doing it.
     * @param {Edges} edges
     * @param {Size} smallest For a board that is laid on the plane.
     */
    planEdges(edges, smallest) {
      const needsBoard = edges !== "infinite" && !engine.status().board;
      const size = needsBoard ? sizeAroundPattern(edges, smallest) : null;
      return { size, lost: engine.cellsLostBy(edges, size), status: engine.status() };
    },

    reshape,

    /** @param {string} rule */
    setRule(rule) {
      provenance.record(() => engine.setRule(rule));
      runner.interrupt();
    },
  };
}
