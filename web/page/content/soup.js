/** @import { Soup } from "../../../bindings/engine-types.js" */

export const DEFAULT_DENSITY = 0.3;

/**
 * @param {number} density
 * @returns {Soup}
 */
export function randomSoup(density) {
  return { density, seed: Math.floor(Math.random() * 2 ** 32) };
}
