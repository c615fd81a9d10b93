// How one frame's dots lie on the screen, and the way between its pixels and the plane's cells.

import { boxOfCell, least, most } from "./boxes.js";
import { FRACTION_BITS, FRACTIONS_PER_CELL, lensFor, spanOf } from "./camera.js";

/** @import { Box, Point, Viewport } from "../../../bindings/engine-types.js" */
/** @import { Area, Camera, Lens, Pixel } from "./camera.js" */

/** @typedef {{ left: number, top: number, width: number, height: number }} Rectangle In pixels. */

/**
 * @typedef {object} Placement
 * @property {Viewport} viewport The dots to draw. On a board, only those of the board.
 * @property {number} pitch A dot's side in pixels.
 * @property {Pixel} corner Where the first dot is, which may be a little outside the area.
 * @property {Rectangle} window The part of the area that dots cover.
 * @property {Record<"left" | "top" | "right" | "bottom", boolean>} sidesInView Of the board.
 */

/**
 * @param {Camera} camera
 * @param {Area} area
 * @param {Box | null} board Or a strip.
 * @returns {Placement}
 */
export function place(camera, area, board) {
  const lens = lensFor(camera.zoom);
  const across = placeAxis(camera.x, area.width, lens, board && [board.x, board.width]);
  const down = placeAxis(camera.y, area.height, lens, board && [board.y, board.height]);
  return {
    viewport: {
      x: across.firstCell,
      y: down.firstCell,
      columns: across.dots,
      rows: down.dots,
      scale: lens.scale,
    },
    pitch: lens.pitch,
    corner: { x: across.offset, y: down.offset },
    window: { left: across.start, top: down.start, width: across.length, height: down.length },
    sidesInView: {
      left: across.showsStart,
      top: down.showsStart,
      right: across.showsEnd,
      bottom: down.showsEnd,
    },
  };
}

/**
 * Dots start on multiples of their size, so that a pattern does not shimmer while it is dragged.
 * @param {bigint} middle
 * @param {number} pixels
 * @param {Lens} lens
 * @param {[start: bigint, length: bigint] | null} board
 */
function placeAxis(middle, pixels, lens, board) {
  const { pitch } = lens;
  const scale = BigInt(lens.scale);
  const edge = (middle - spanOf(pixels / 2, lens)) >> scale;
  const edgeDot = edge >> FRACTION_BITS;
  const hiddenShare = Number(edge - (edgeDot << FRACTION_BITS)) / FRACTIONS_PER_CELL;

  const lastInView = edgeDot + BigInt(Math.ceil(pixels / pitch));
  const [boardFirst, boardLast] = board
    ? [board[0] >> scale, (board[0] + board[1] - 1n) >> scale]
    : [null, null];
  const first = most(edgeDot, boardFirst ?? edgeDot);
  const last = least(lastInView, boardLast ?? lastInView);

  const dots = Math.max(1, Number(last - first) + 1);
  // A centred view often falls on half a pixel, where rounding to the nearest would jitter.
  const offset = Math.floor((Number(first - edgeDot) - hiddenShare) * pitch + 0.25);
  const end = Math.round(offset + dots * pitch);
  const start = Math.max(0, offset);
  const slack = 2;
  return {
    firstCell: first << scale,
    dots,
    offset,
    start,
    length: Math.max(1, Math.min(pixels, end) - start),
    showsStart: first === boardFirst && offset >= -slack,
    showsEnd: last === boardLast && end <= pixels + slack,
  };
}

/**
 * The cell under a pixel; where a dot is many cells, the dot's first.
 * @param {Placement} placement
 * @param {Pixel} pixel
 * @returns {Point}
 */
export function cellAt({ viewport, corner, pitch }, pixel) {
  const scale = BigInt(viewport.scale);
  return {
    x: viewport.x + (BigInt(Math.floor((pixel.x - corner.x) / pitch)) << scale),
    y: viewport.y + (BigInt(Math.floor((pixel.y - corner.y) / pitch)) << scale),
  };
}

/**
 * Whether the middle of a cell's dot is in view.
 * @param {Placement} placement
 * @param {Point} cell
 */
export function showsCell(placement, cell) {
  const { corner, window, pitch } = placement;
  const dot = rectangleOf(placement, boxOfCell(cell));
  if (!dot) return false;
  const x = corner.x + dot.left + pitch / 2 - window.left;
  const y = corner.y + dot.top + pitch / 2 - window.top;
  return x >= 0 && y >= 0 && x <= window.width && y <= window.height;
}

/** @param {Placement} placement */
export function middleCell(placement) {
  const { left, top, width, height } = placement.window;
  return cellAt(placement, { x: left + width / 2, y: top + height / 2 });
}

/**
 * Whether each dot shows the same cells at the same size.
 * @param {Placement} a
 * @param {Placement} b
 */
export function isSameView(a, b) {
  const keys = /** @type {const} */ (["x", "y", "columns", "rows", "scale"]);
  return a.pitch === b.pitch && keys.every((key) => a.viewport[key] === b.viewport[key]);
}

/**
 * The pixels that a box covers, from the first dot's corner and cut to the dots; null if it is out of view.
 * @param {Placement} placement
 * @param {Box} box
 * @returns {Rectangle | null}
 */
export function rectangleOf({ viewport, pitch }, box) {
  const scale = BigInt(viewport.scale);
  /** @type {(start: bigint, length: bigint, dots: number) => number[]} */
  const dotRange = (start, length, dots) => [
    Math.max(0, Number(start >> scale)),
    Math.min(dots, Number((start + length - 1n) >> scale) + 1),
  ];
  const [left, right] = dotRange(box.x - viewport.x, box.width, viewport.columns);
  const [top, bottom] = dotRange(box.y - viewport.y, box.height, viewport.rows);
  if (left >= right || top >= bottom) return null;
  return {
    left: left * pitch,
    top: top * pitch,
    width: (right - left) * pitch,
    height: (bottom - top) * pitch,
  };
}
