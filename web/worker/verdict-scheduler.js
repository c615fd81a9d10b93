/** @import { Runner } from "./runner.js" */
/** @import { Parts } from "./session.js" */

const SLICE_MS = 5;
/** A game that leaves no time to spare gets this many times as long as the search. */
const GAME_TIME_PER_SEARCH_TIME = 9;

/**
 * Gives the searches for a repeat and for the census, by turns, the time that the game leaves, or
 * else a tenth of all time.
 */
export class VerdictScheduler {
  #engine;
  #censusKeeper;
  #now;
  #onVerdict;
  #shareDueAt = 0;
  #searches = [() => this.#searchRepeat(), () => this.#searchCensus()];

  /**
   * @param {Parts} parts
   * @param {() => number} now In milliseconds.
   * @param {() => void} onVerdict
   */
  constructor({ engine, censusKeeper }, now, onVerdict) {
    this.#engine = engine;
    this.#censusKeeper = censusKeeper;
    this.#now = now;
    this.#onVerdict = onVerdict;
  }

  /**
   * Searches for a slice if it may, and says whether it did and has more to do.
   * @param {Runner} runner
   */
  work({ movesIn, jump }) {
    const isIdle = (movesIn ?? Infinity) > SLICE_MS;
    // Someone waits for a jump, and the verdict can follow it.
    const isShareDue = !jump && this.#now() >= this.#shareDueAt;
    return (isIdle || isShareDue) && this.#search();
  }

  #search() {
    const startedAt = this.#now();
    // One that has ended leaves the slice to the other.
    const hasMore = this.#searches.some((search) => search());
    this.#searches.reverse();
    const took = Math.max(this.#now() - startedAt, SLICE_MS);
    this.#shareDueAt = this.#now() + took * GAME_TIME_PER_SEARCH_TIME;
    return hasMore;
  }

  #searchRepeat() {
    if (this.#censusKeeper.rulesOutRepeat) return false;
    const before = this.#engine.verdict()?.text;
    const hasMore = this.#engine.searchVerdict(SLICE_MS);
    if (this.#engine.verdict()?.text !== before) this.#onVerdict();
    return hasMore;
  }

  #searchCensus() {
    const { hasMore, hasNews } = this.#censusKeeper.search(SLICE_MS);
    if (hasNews) this.#onVerdict();
    return hasMore;
  }
}
