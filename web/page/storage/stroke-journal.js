/** @import { Point } from "../../../bindings/engine-types.js" */

/** @typedef {{ state: number, cells: [x: string, y: string][] }} StoredStroke */

/**
 * The strokes that the page has sent to the worker and has had no backup of. A page that is closed
 * at that moment cannot wait, so it stores them as they are, to be drawn again.
 */
export class StrokeJournal {
  /** @type {{ cells: Point[], state: number, revision: number }[]} The revision is infinite until it is known. */
  #strokes = [];
  /** @type {Point[] | null} Those of the stroke under way. */
  #cells = null;

  /** @type {(cells: Point[], state: number) => void} */
  add(cells, state) {
    if (!this.#cells) this.#strokes.push({ cells: (this.#cells = []), state, revision: Infinity });
    this.#cells.push(...cells);
  }

  /** @param {Promise<number>} ending Gives the revision that the stroke has led to. */
  async end(ending) {
    const stroke = this.#strokes.find(({ cells }) => cells === this.#cells);
    this.#cells = null;
    const revision = await ending;
    if (stroke) stroke.revision = revision;
  }

  /** @param {number} revision One that there is a backup of. */
  forgetUpTo(revision) {
    this.#strokes = this.#strokes.filter((stroke) => stroke.revision > revision);
    if (this.#strokes.length === 0) this.#cells = null;
  }

  /** @returns {StoredStroke[]} */
  toStored() {
    return this.#strokes.map(({ cells, state }) => ({
      state,
      cells: cells.map(({ x, y }) => [String(x), String(y)]),
    }));
  }
}

/** @type {(stroke: StoredStroke) => Point[]} */
export const cellsOf = ({ cells }) => cells.map(([x, y]) => ({ x: BigInt(x), y: BigInt(y) }));
