// Catagolue's soups, and the sum of a search through them, for the page and the command.

import { sha256 } from "@noble/hashes/sha2";
import { LifeError } from "./life-error.js";

/** @import { ObjectCount, SoupBatch } from "./engine-types.js" */

/** @typedef {ObjectCount & { firstSoup: number }} ObjectTotal */
/** @typedef {{ soup: number, generations: number }} SoupLifespan */
/** @typedef {{ count: number, firstSoups: number[] }} SomeSoups */

export const MOST_SOUPS = 1e15;
const LONGEST_SEED = 100;
const BYTES_PER_SOUP = 32;
const SIDE = 16;
/** How many of the rarest, the longest-lived, the growing and the unsettled are listed. */
const LIST_LENGTH = 10;

/**
 * Throws a `LifeError` unless the text will do as a seed.
 * @param {string} seed
 */
export function checkSeed(seed) {
  if (seed === "" || seed.length > LONGEST_SEED || /\p{Cc}/u.test(seed)) {
    throw new LifeError(`a seed is a line of 1 to ${LONGEST_SEED} characters, such as "test"`);
  }
}

/**
 * A soup as the engine takes it: 16 rows of two bytes, with the high bit on the left.
 * @param {string} seed
 * @param {number} index From 0.
 * @returns {Uint8Array}
 */
export function soupBytes(seed, index) {
  return sha256(new TextEncoder().encode(`${seed}${index}`));
}

/**
 * Soups end to end, for `searchSoups`.
 * @param {string} seed
 * @param {number} first
 * @param {number} count
 */
export function batchBytes(seed, first, count) {
  const bytes = new Uint8Array(count * BYTES_PER_SOUP);
  for (let i = 0; i < count; i++) bytes.set(soupBytes(seed, first + i), i * BYTES_PER_SOUP);
  return bytes;
}

/**
 * A soup as RLE.
 * @param {string} seed
 * @param {number} index
 * @param {string} [rule]
 */
export function soupText(seed, index, rule = "B3/S23") {
  const bits = Array.from(soupBytes(seed, index), (byte) => byte.toString(2).padStart(8, "0"));
  const cells = bits.join("").replaceAll("0", "b").replaceAll("1", "o");
  const rows = Array.from({ length: SIDE }, (_, y) => cells.slice(y * SIDE, (y + 1) * SIDE));
  const header = `x = ${SIDE}, y = ${SIDE}, rule = ${rule}`;
  return `#N Soup ${index} of seed ${seed}\n${header}\n${rows.join("$\n")}!\n`;
}

/**
 * The sum of the batches of a search. Every list has a total order, with ties going to the earlier
 * soup, so nothing depends on how the soups were cut into batches or on the order of those.
 */
export class SoupTotals {
  /** @type {Map<string, ObjectTotal>} By apgcode. */
  #objects = new Map();
  /** How many have been searched. */
  soups = 0;
  /** @type {SoupLifespan[]} The longest first. */
  longestLived = [];
  /** @type {SomeSoups} */
  growing = { count: 0, firstSoups: [] };
  /** @type {SomeSoups} Neither settled nor growing steadily. */
  unsettled = { count: 0, firstSoups: [] };

  /**
   * @param {SoupBatch} batch Searched with a `leastLifespan` that these totals have had.
   * @param {number} first The index of its first soup.
   * @param {number} count How many soups it had.
   */
  add(batch, first, count) {
    this.soups += count;
    for (const total of batch.totals) {
      const known = this.#objects.get(total.apgcode);
      this.#objects.set(total.apgcode, {
        ...total,
        count: total.count + (known?.count ?? 0n),
        firstSoup: Math.min(first + total.firstSoup, known?.firstSoup ?? Infinity),
      });
    }
    this.longestLived = batch.lifespans
      .map(({ soup, generations }) => ({ soup: first + soup, generations }))
      .concat(this.longestLived)
      .sort((a, b) => b.generations - a.generations || a.soup - b.soup)
      .slice(0, LIST_LENGTH);
    this.growing = withSoups(this.growing, batch.growing, first);
    this.unsettled = withSoups(this.unsettled, batch.unsettled, first);
  }

  /** The least that could still join `longestLived`. A tie could, if its soup is the earlier. */
  get leastLifespan() {
    return this.longestLived[LIST_LENGTH - 1]?.generations ?? 0;
  }

  /** Every kind found in the soups that settled, the commonest first. */
  get objects() {
    return [...this.#objects.values()].sort((a, b) => Number(b.count - a.count) || byFinding(a, b));
  }

  /** The rarest first. */
  get rarest() {
    return [...this.#objects.values()]
      .sort((a, b) => Number(a.count - b.count) || byFinding(a, b))
      .slice(0, LIST_LENGTH);
  }
}

/**
 * @param {ObjectTotal} a
 * @param {ObjectTotal} b
 */
function byFinding(a, b) {
  return a.firstSoup - b.firstSoup || (a.apgcode < b.apgcode ? -1 : 1);
}

/**
 * @param {SomeSoups} known
 * @param {number[]} more Counted from `first`.
 * @param {number} first
 * @returns {SomeSoups}
 */
function withSoups({ count, firstSoups }, more, first) {
  const soups = [...firstSoups, ...more.map((soup) => first + soup)].sort((a, b) => a - b);
  return { count: count + more.length, firstSoups: soups.slice(0, LIST_LENGTH) };
}
