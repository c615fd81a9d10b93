/** @import { Box, Game, Grid } from "../index.js" */

/**
 * Whether it is the plane, or a board whose edges are dead or simply wrap.
 * @param {Grid} grid
 */
export function isPlain({ notation }) {
  return /^([PT][1-9]\d*,[1-9]\d*)?$/.test(notation);
}

/** @param {Pick<Game, "edges" | "board" | "grid">} game */
export function describeEdges({ edges, board, grid: { columns, rows } }) {
  if (edges === "infinite") return edges;
  if (board) return `${edges}, ${describeBox(board)}`;
  return columns === 0
    ? `${edges}, endless in width and ${rows} high from y = ${-Math.floor(rows / 2)}`
    : `${edges}, ${columns} wide from x = ${-Math.floor(columns / 2)} and endless in height`;
}

/** @param {Box} box */
export function describeBox({ x, y, width, height }) {
  return `${width} wide and ${height} high from (${x}, ${y})`;
}
