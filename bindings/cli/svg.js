import { SMALLEST_RULED_PITCH } from "../pictures/layout.js";
import { LATTICE, paint } from "../pictures/pixels.js";

/** @import { Engine } from "../engine-types.js" */
/** @import { Layout } from "../pictures/layout.js" */
/** @import { Rgb } from "../state-colours.js" */

/** As shares of a large cell's side. */
const TILE = { line: 0.05, inset: 0.06, side: 0.88, radius: 0.16 };

/**
 * A dot is one unit a side.
 * @param {Engine} engine
 * @param {Layout} layout
 * @param {Rgb[]} palette
 */
export function svgOf(engine, layout, palette) {
  const { columns, rows, pitch } = layout;
  const isRuled = pitch >= SMALLEST_RULED_PITCH;
  const colours = palette.map((colour) => `#${Buffer.from(colour).toString("hex")}`);
  const size = `width="${columns * pitch}" height="${rows * pitch}"`;
  const groups = [...runsByColour(paint(engine, { ...layout, pitch: 1 }), columns, colours)];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${columns} ${rows}">`,
    `<rect width="${columns}" height="${rows}" fill="${colours[0]}"/>`,
    ...(isRuled ? [lattice(layout, colours[LATTICE])] : []),
    ...groups.map(([colour, runs]) => (isRuled ? tiles : strips)(runs, colour)),
    "</svg>\n",
  ].join("\n");
}

/** @typedef {{ x: number, y: number, length: number }} Run Like dots, side by side in a row. */

/**
 * @param {Uint8Array} dots
 * @param {number} columns
 * @param {string[]} colours
 */
function runsByColour(dots, columns, colours) {
  /** @type {Map<string, Run[]>} */
  const groups = new Map();
  for (let start = 0, end = 1; start < dots.length; start = end++) {
    while (end % columns !== 0 && dots[end] === dots[start]) end++;
    if (dots[start] === 0) continue;
    const colour = colours[dots[start]];
    const runs = groups.get(colour) ?? [];
    runs.push({ x: start % columns, y: Math.floor(start / columns), length: end - start });
    groups.set(colour, runs);
  }
  return groups;
}

/** @type {(layout: Layout, colour: string) => string} */
function lattice({ columns, rows }, colour) {
  const down = Array.from({ length: columns + 1 }, (_, x) => `M${x} 0v${rows}`);
  const across = Array.from({ length: rows + 1 }, (_, y) => `M0 ${y}h${columns}`);
  const lines = [...down, ...across].join("");
  return `<path d="${lines}" stroke="${colour}" stroke-width="${TILE.line}"/>`;
}

/** @type {(runs: Run[], colour: string) => string} */
function tiles(runs, colour) {
  const { inset, side, radius } = TILE;
  const shape = `width="${side}" height="${side}" rx="${radius}"`;
  const rects = runs.flatMap(({ x, y, length }) =>
    Array.from({ length }, (_, along) => `<rect x="${x + along}" y="${y}" ${shape}/>\n`),
  );
  return `<g fill="${colour}" transform="translate(${inset} ${inset})">\n${rects.join("")}</g>`;
}

/** @type {(runs: Run[], colour: string) => string} */
function strips(runs, colour) {
  const outlines = runs.map(({ x, y, length }) => `M${x} ${y}h${length}v1H${x}z`);
  return `<path d="${outlines.join("")}" fill="${colour}" shape-rendering="crispEdges"/>`;
}
