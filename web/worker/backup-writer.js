import { unlessRefused } from "./refusals.js";

/** @import { Engine } from "../../bindings/engine-types.js" */
/** @import { Backup, Urgency } from "../shared/protocol.js" */
/** @import { Provenance } from "./provenance.js" */

/** The user's own change, or a link, is worth a hitch; a game that merely runs on is not. */
const ALLOWED_MS = { wanted: 400, routine: 25 };
/** Up to here RLE is the shorter; beyond, a regular pattern may fit only as macrocell. */
const SMALL_POPULATION = 100_000n;
/** A cautious guess, used until a write has been timed. */
const BYTES_PER_MS = 15_000;

/**
 * Writes the game as a file when that can be done in the time allowed. Writing cannot be
 * interrupted, so its cost is foreseen from the last time.
 */
export class BackupWriter {
  #engine;
  #provenance;
  #now;
  #last = { milliseconds: 0, population: 1n };

  /**
   * @param {Engine} engine
   * @param {Provenance} provenance
   * @param {() => number} now
   */
  constructor(engine, provenance, now) {
    this.#provenance = provenance;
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
   * @param {Urgency} urgency
   * @returns {Backup}
   */
  write(urgency) {
    const status = this.#engine.status();
    const { tag } = this.#provenance;
    const isSmall = status.population <= SMALL_POPULATION;
    const isQuick = this.#foreseenMs(status.population, urgency) <= ALLOWED_MS[urgency];
    if (!isSmall && !isQuick) return { text: null, status, tag };

    const startedAt = this.#now();
    const text = (isSmall ? this.#tryToSave("rle") : null) ?? this.#tryToSave("mc");
    this.#note(this.#now() - startedAt);
    return { text, status, tag };
  }

  /**
   * More cells need not cost more, as macrocell shares what repeats. A backup that is wanted
   * takes that chance.
   * @param {bigint} population
   * @param {Urgency} urgency
   */
  #foreseenMs(population, urgency) {
    const growth = Number((100n * population) / (this.#last.population || 1n)) / 100;
    return this.#last.milliseconds * (urgency === "wanted" ? Math.min(1, growth) : growth);
  }

  /** @param {number} milliseconds */
  #note(milliseconds) {
    // A coarse clock may say 0, which no growth would ever add to.
    this.#last = {
      milliseconds: Math.max(milliseconds, 0.1),
      population: this.#engine.status().population,
    };
  }

  /** @param {string} format */
  #tryToSave(format) {
    const saved = unlessRefused(() => this.#engine.save(format));
    // These formats hold everything, so a warning means that the text is too long to open again.
    return saved?.warnings.length === 0 ? saved.text : null;
  }
}
