import { countOf, describeObjects } from "../../bindings/census-text.js";
import { overlap } from "../shared/geometry/boxes.js";
import { oncePer, revisionOf } from "./once-per.js";

/** @import { Box, Census, Engine, ObjectCount, Status } from "../../bindings/engine-types.js" */
/** @import { CensusSummary } from "../shared/protocol.js" */

/** With the start of their sentence, this many characters fill the masthead's three lines. */
const LONGEST_WORDS = 70;
/** More could not fit. */
const MOST_KINDS_NAMED = 10;
/** Spaceships are looked up again for each generation, and the others once. */
const MOST_PLACES = { moving: 1000, fixed: 20_000 };
const MOST_MARKS = 1000;

/** @param {string} apgcode */
const isSpaceship = (apgcode) => apgcode.startsWith("xq");

/**
 * Keeps the engine's census and the places of one kind of object. Either may be a long list, which
 * should not be converted for every frame.
 */
export class CensusKeeper {
  #engine;
  /** @type {{ revision: number, census: Census, summary: CensusSummary } | null} */
  #found = null;
  /** @type {{ key: string, boxes: Box[] } | null} */
  #places = null;
  #hasCensus = oncePer(revisionOf, () => this.#engine.ruleInfo().hasCensus);

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /** Null until the search has ended or given up. */
  get census() {
    return this.#found?.revision === this.#engine.status().revision ? this.#found.census : null;
  }

  get summary() {
    return this.census && (this.#found?.summary ?? null);
  }

  /** On the plane, a whole that grows, or whose spaceships leave the rest behind, never repeats. */
  get rulesOutRepeat() {
    const { census } = this;
    if (!census || this.#engine.status().board !== null) return false;
    const motions = new Set(census.objects?.map(({ apgcode }) => isSpaceship(apgcode)));
    return census.growth !== null || motions.size > 1;
  }

  /** @param {number} milliseconds */
  search(milliseconds) {
    if (!this.#hasCensus(this.#engine.status())) return { hasMore: false, hasNews: false };
    const hasMore = this.#engine.searchCensus(milliseconds);
    const before = this.census;
    // Only a search that gave up can come to say something else.
    const census = hasMore || before?.searchedTo === null ? null : this.#engine.census();
    const { revision } = this.#engine.status();
    if (census) this.#found = { revision, census, summary: summarize(census) };
    return { hasMore, hasNews: census !== null && census.searchedTo !== before?.searchedTo };
  }

  /**
   * @param {string} apgcode
   * @param {Status} status
   */
  placesOf(apgcode, { revision, generation }) {
    const lifespan = this.census?.lifespan ?? null;
    if (lifespan === null || generation < lifespan) return [];
    const isMoving = isSpaceship(apgcode);
    const key = `${revision} ${apgcode} ${isMoving && generation}`;
    if (this.#places?.key !== key || this.#places.boxes.length === 0) {
      const most = isMoving ? MOST_PLACES.moving : MOST_PLACES.fixed;
      this.#places = { key, boxes: this.#engine.placesOf(apgcode, most) };
    }
    return this.#places.boxes;
  }

  /**
   * @param {string} apgcode
   * @param {Status} status
   * @param {Box} view
   */
  placesIn(apgcode, status, view) {
    return this.placesOf(apgcode, status)
      .filter((box) => overlap(box, view))
      .slice(0, MOST_MARKS);
  }
}

/**
 * @param {Census} census
 * @returns {CensusSummary}
 */
function summarize({ objects: found, ...figures }) {
  const objects = found ?? [];
  const total = objects.reduce((sum, { count }) => sum + count, 0n);
  const words = nameCommonest(objects) ?? countOf(total, "object");
  return { ...figures, kinds: objects.length, total, words };
}

/**
 * Null if even one kind's apgcode is too long.
 * @param {ObjectCount[]} objects
 */
function nameCommonest(objects) {
  for (let named = MOST_KINDS_NAMED; named > 0; named--) {
    const words = describeObjects(objects, named);
    if (words.length <= LONGEST_WORDS) return words;
  }
  return null;
}
