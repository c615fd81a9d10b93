// Cell updates a second, beside Life written the plain way with a byte for each cell.

import { updatesPerSecond } from "./full-board.js";
import { startTable } from "./table.js";

const BASELINE_UPDATES = 2 ** 28;

/**
 * One generation. Both boards have a border of dead cells, which `stride` includes.
 * @param {Uint8Array} cells
 * @param {Uint8Array} next
 * @param {number} stride
 */
function stepBytes(cells, next, stride) {
  for (let row = stride; row < cells.length - stride; row += stride) {
    for (let i = row + 1; i < row + stride - 1; i++) {
      const above = cells[i - stride - 1] + cells[i - stride] + cells[i - stride + 1];
      const below = cells[i + stride - 1] + cells[i + stride] + cells[i + stride + 1];
      const neighbours = above + cells[i - 1] + cells[i + 1] + below;
      next[i] = Number((neighbours | cells[i]) === 3);
    }
  }
}

/** @param {number} side */
function baselineUpdatesPerSecond(side) {
  const stride = side + 2;
  let cells = new Uint8Array(stride ** 2);
  let next = new Uint8Array(stride ** 2);
  for (let y = 1; y <= side; y++) {
    for (let x = 1; x <= side; x++) cells[y * stride + x] = Math.round(Math.random());
  }
  const start = performance.now();
  for (let done = 0; done < BASELINE_UPDATES; done += side ** 2) {
    stepBytes(cells, next, stride);
    [cells, next] = [next, cells];
  }
  return BASELINE_UPDATES / ((performance.now() - start) / 1000);
}

const printRow = startTable({
  board: 11,
  "billion updates a second": 0,
  "a byte a cell": 0,
  "times as fast": 0,
});
for (const side of [512, 2048, 8192]) {
  const ours = await updatesPerSecond(side);
  const baseline = baselineUpdatesPerSecond(side);
  printRow(
    `${side} x ${side}`,
    (ours / 1e9).toFixed(1),
    (baseline / 1e9).toFixed(2),
    (ours / baseline).toFixed(0),
  );
}
