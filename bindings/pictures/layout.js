/** @import { Box, Viewport } from "../engine-types.js" */

/**
 * The dots that a picture shows, each `pitch` pixels a side. A dot is a cell, or at a scale over 0 a
 * square of cells.
 * @typedef {Viewport & { pitch: number }} Layout
 */

/** In pixels: the most for a picture's longer side, and for a cell's. */
const DEFAULT_SIZE = 1024;
const DEFAULT_PITCH = 20;
/** Smaller cells would be mostly grid line. */
export const SMALLEST_RULED_PITCH = 5;

/**
 * What a picture of the plane shows: all of some boxes, and a margin.
 * @param {Box[]} boxes
 * @returns {Box}
 */
export function areaAround(boxes) {
  let { x: left, y: top } = boxes[0] ?? { x: 0n, y: 0n };
  let [right, bottom] = [left + 1n, top + 1n];
  for (const { x, y, width, height } of boxes) {
    if (x < left) left = x;
    if (y < top) top = y;
    if (x + width > right) right = x + width;
    if (y + height > bottom) bottom = y + height;
  }
  const margin = 2n + (right - left + bottom - top) / 100n;
  const [x, y] = [left - margin, top - margin];
  return { x, y, width: right + margin - x, height: bottom + margin - y };
}

/**
 * @param {Box} area
 * @param {number} [size] The most pixels for the longer side. With it, cells are as large as fit.
 * @returns {Layout}
 */
export function layoutOf({ x, y, width, height }, size) {
  for (let scale = 0; ; scale++) {
    const [columns, rows] = [width, height].map((side) => Number((side - 1n) >> BigInt(scale)) + 1);
    const fitting = Math.floor((size ?? DEFAULT_SIZE) / Math.max(columns, rows));
    const pitch = Math.min(fitting, size ?? DEFAULT_PITCH);
    if (pitch > 0) return { x, y, columns, rows, scale, pitch };
  }
}
