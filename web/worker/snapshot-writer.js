import { unlessRefused } from "./refusals.js";

/** @import { Engine } from "../../bindings/engine-types.js" */
/** @import { Snapshot } from "./protocol.js" */

/** Up to here RLE is the shorter; beyond, a regular pattern may fit only as macrocell. */
const LARGEST_RLE_POPULATION = 100_000n;
/** A cautious guess, used until a write has been timed. */
const BYTES_PER_MS = 30_000;

/**
 * Writes the game as a file when that can be done in the time allowed. Writing cannot be
 * interrupted, so its cost is foreseen from the last time.
 */
export class SnapshotWriter {
  #engine;
  #now;
  #last = { milliseconds: 0, population: 1n };

  /**
   * @param {Engine} engine
   * @param {() => number} now
   */
  constructor(engine, now) {
    this.#engine = engine;
    this.#now = now;
  }

  /**
   * Tells the writer of new cells, and roughly how long their text would be.
   * @param {number} bytes
   */
  expect(bytes) {
    this.#note(bytes / BYTES_PER_MS);
  }

  /**
   * @param {number} allowedMs
   * @returns {Snapshot}
   */
  write(allowedMs) {
    const status = this.#engine.status();
    const isSmall = status.population <= LARGEST_RLE_POPULATION;
    if (!isSmall && this.#foreseenMs(status.population) > allowedMs) return { text: null, status };

    const startedAt = this.#now();
    const text = (isSmall ? this.#tryToSave("rle") : null) ?? this.#tryToSave("mc");
    this.#note(this.#now() - startedAt);
    return { text, status };
  }

  /**
   * Fewer cells cost less, but more need not cost more: macrocell shares what repeats.
   * @param {bigint} population
   */
  #foreseenMs(population) {
    const last = this.#last;
    const percent = population < last.population ? (100n * population) / last.population : 100n;
    return (last.milliseconds * Number(percent)) / 100;
  }

  /** @param {number} milliseconds */
  #note(milliseconds) {
    this.#last = { milliseconds, population: this.#engine.status().population };
  }

  /** @param {string} format */
  #tryToSave(format) {
    return unlessRefused(() => this.#engine.save(format).text);
  }
}
