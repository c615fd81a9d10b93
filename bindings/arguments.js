// Checks of what a script passes to the API, which may be anything.

import { LifeError } from "./life-error.js";

/** @import { Box, Point, Size } from "./engine-types.js" */

/**
 * @param {bigint | number} value
 * @param {string} name
 */
function toInteger(value, name) {
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return BigInt(value);
  throw new LifeError(`${name} must be a bigint, or a whole number below 2^53`);
}

/**
 * @param {bigint | number} value
 * @param {string} name
 */
export function toCount(value, name) {
  const count = toInteger(value, name);
  if (count < 0n) throw new LifeError(`${name} must not be negative`);
  return count;
}

/** @param {Size | undefined} size */
export function toSize(size) {
  if (!size) throw new LifeError("size must be given, as { rows, columns }");
  const { rows, columns } = size;
  return { rows: Number(toCount(rows, "rows")), columns: Number(toCount(columns, "columns")) };
}

/** @param {Record<keyof Point, bigint | number>} cell */
export function toPoint(cell) {
  return { x: toInteger(cell?.x, "x"), y: toInteger(cell?.y, "y") };
}

/** @param {Record<keyof Box, bigint | number>} box */
export function toBox(box) {
  return {
    ...toPoint(box),
    width: toCount(box.width, "width"),
    height: toCount(box.height, "height"),
  };
}
