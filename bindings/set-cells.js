import { LifeError } from "./life-error.js";

/** @import { Box, Engine, Point } from "./engine-types.js" */

/**
 * Makes all the cells alive or dead, or else none of them.
 * @param {Engine} engine
 * @param {Point[]} cells
 * @param {boolean} alive
 */
export function setCells(engine, cells, alive) {
  const { board } = engine.status();
  if (board) for (const cell of cells) checkOnBoard(cell, board);
  // A stroke gives all its cells the state that its first one lacks.
  const first = cells.findIndex((cell) => isAlive(engine, cell) !== alive);
  if (first < 0) return;
  try {
    engine.paint(cells.slice(first), 1);
  } finally {
    engine.endStroke();
  }
}

/**
 * @param {Engine} engine
 * @param {Point} cell
 */
function isAlive(engine, cell) {
  return engine.draw({ ...cell, columns: 1, rows: 1, scale: 0 })[0] !== 0;
}

/**
 * @param {Point} cell
 * @param {Box} board
 */
function checkOnBoard({ x, y }, { x: left, y: top, width, height }) {
  const [right, bottom] = [left + width - 1n, top + height - 1n];
  if (x >= left && x <= right && y >= top && y <= bottom) return;
  throw new LifeError(
    `the cell (${x}, ${y}) is off the board, which runs from (${left}, ${top}) to (${right}, ${bottom})`,
  );
}
