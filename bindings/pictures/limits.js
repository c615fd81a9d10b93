import { LifeError } from "../life-error.js";

/** In pixels a side. */
export const LARGEST_SIZE = 2048;
/** In frames a second. Browsers slow down a GIF that asks for more. */
export const FASTEST_SPEED = 50;
export const MOST_STEPS = 2000;
/** A file waits in memory until it is whole. Only long runs of wide chaos come near this. */
const MOST_MEGABYTES = 200;

/** @param {bigint} [steps] Of a GIF. */
export function checkSteps(steps = 0n) {
  if (steps > MOST_STEPS) throw new LifeError(`a GIF runs at most ${MOST_STEPS} generations`);
}

/** @param {number} bytes Of a GIF so far. */
export function checkLength(bytes) {
  if (bytes > MOST_MEGABYTES * 1e6) {
    throw new LifeError(`the GIF is over ${MOST_MEGABYTES} MB; try fewer generations`);
  }
}
