/** Input or a request that the engine refuses. */
export class LifeError extends Error {
  /**
   * @param {string} message
   * @param {{ line?: number, column?: number }} [place]
   */
  constructor(message, { line = 0, column = 0 } = {}) {
    super(message);
    this.name = "LifeError";
    /** Counted from 1; 0 where the fault has no place in a text. */
    this.line = line;
    /** Counted in characters from 1; 0 where the fault has no column. */
    this.column = column;
  }
}
