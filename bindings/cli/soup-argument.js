// `soup:SEED:INDEX`, which stands for a soup wherever a file can.

import { LifeError } from "../life-error.js";
import { checkSeed, MOST_SOUPS, soupText } from "../soups.js";

/**
 * @param {string} seed
 * @param {number} index
 */
export function soupArgument(seed, index) {
  return `soup:${seed}:${index}`;
}

/**
 * @param {string} argument One that begins with `soup:`.
 * @returns {string} RLE.
 */
export function textOfSoupArgument(argument) {
  const [, seed = "", index] = /^soup:(.*):(\d+)$/s.exec(argument) ?? [];
  if (!(Number(index) < MOST_SOUPS)) {
    throw new LifeError("expected soup:SEED:INDEX with an index below 10^15, such as soup:test:0");
  }
  checkSeed(seed);
  return soupText(seed, Number(index));
}
