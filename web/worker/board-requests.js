// Requests that set up the board: its population, size, edges and rule.

import { sizeOf } from "../shared/geometry/boxes.js";
import { newTag } from "./changes.js";
import { unlessRefused } from "./refusals.js";

/** @import { Edges, Size, Soup } from "../../bindings/engine-types.js" */
/** @import { Parts } from "./session.js" */

/** The side of the board offered for a pattern that no board can hold whole. */
const FALLBACK_SIDE = 16_384;

/** @param {Parts} parts */
export function boardRequests({ engine, runner, camera, changes }) {
  /**
   * @param {Edges} edges
   * @param {Size | null} size
   */
  function reshape(edges, size) {
    const lost = engine.cellsLostBy(edges, size);
    const before = engine.status().board;
    changes.make("other", () => engine.reshape(edges, size));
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

  /** @type {(edges: Edges, size: Size, soup: Soup, isConway?: boolean) => void} */
  function randomize(edges, size, soup, isConway) {
    changes.make(
      "other",
      () => engine.randomize(edges, size, soup, isConway),
      () => newTag("random"),
    );
  }

  return {
    /** @type {typeof randomize} */
    randomize(edges, size, soup, isConway) {
      randomize(edges, size, soup, isConway);
      runner.interrupt();
      camera.fit();
    },

    /**
     * @param {Size} planeSize A new random board's, where there is no board to fill.
     * @param {Soup} soup
     */
    reset(planeSize, soup) {
      const { board, edges } = engine.status();
      if (changes.tag.kind === "random") randomize(edges, board ? sizeOf(board) : planeSize, soup);
      else changes.make("return", engine.reset);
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

    /**
     * Gives the number of cells whose states the rule lacks.
     * @param {string} rule
     */
    setRule(rule) {
      const dropped = changes.make("other", () => engine.setRule(rule));
      runner.interrupt();
      return dropped;
    },
  };
}
