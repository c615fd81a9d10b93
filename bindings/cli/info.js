import { FileError } from "./file-error.js";
import { identifyOrReport } from "./identify.js";
import { play } from "./play.js";
import { progressOf } from "./progress.js";
import { complain, escapeLine, print } from "./terminal.js";

/** @import { Box, Game, SearchExtent } from "../index.js" */
/** @import { Options } from "./command-line.js" */

/** @typedef {Awaited<ReturnType<typeof gatherFacts>>} Facts */

/**
 * @param {string[]} files
 * @param {Options} options
 * @returns {Promise<boolean>} Whether every file was good.
 */
export async function info(files, { steps = 0n, json, identify, ...options }) {
  let goodFiles = 0;
  for (const file of files) {
    const outcome = await play(file, { ...options, steps }, (game) =>
      gatherFacts(game, { file, steps, identify }),
    ).catch((error) => FileError.from(error, file));

    if (outcome instanceof FileError) {
      complain(outcome.report);
      if (json) await print(jsonLine({ file, error: outcome.message }));
      continue;
    }
    if (json) await print(jsonLine({ file, ...outcome.state }));
    else await print((goodFiles > 0 ? "\n" : "") + table(file, outcome));
    goodFiles += 1;
  }
  return goodFiles === files.length;
}

/**
 * @param {Game} game
 * @param {{ file: string, steps: bigint, identify: boolean | undefined }} request
 */
async function gatherFacts(game, { file, steps, identify }) {
  const { format, rule, edges, generation, population, bounds, board, description } = game;
  const found = identify ? await identifyOrReport(game, steps, progressOf(file)) : undefined;
  const state = { format, rule, edges, generation, population, bounds, ...found };
  return { state, board, description, steps };
}

/** @param {object} value */
function jsonLine(value) {
  const json = JSON.stringify(value, (_, part) => (typeof part === "bigint" ? `${part}` : part));
  return `${json}\n`;
}

/**
 * @param {string} file
 * @param {Facts} facts
 */
function table(file, { state, board, description, steps }) {
  const { format, rule, edges, generation, population, bounds, verdict, searched } = state;
  const rows = Object.entries({
    name: description.name,
    author: description.author,
    format,
    rule,
    edges: board ? `${edges}, ${describeBox(board)}` : edges,
    generation,
    population,
    bounds: bounds ? describeBox(bounds) : "none",
    verdict: verdict === null ? "No repeat found" : (verdict?.text ?? ""),
    searched: searched === undefined ? "" : describeSearch(searched, generation, steps),
  })
    .filter(([, value]) => value !== "")
    .map(([label, value]) => `  ${label.padEnd(12)}${value}`);
  return [file, ...rows].map((line) => `${escapeLine(line)}\n`).join("");
}

/**
 * @param {SearchExtent | null} extent
 * @param {bigint} present The generation after the steps.
 * @param {bigint} steps
 */
function describeSearch(extent, present, steps) {
  const tooLarge = `generation ${present} has too many cells for the search, or for --memory`;
  if (!extent) return `nothing: ${tooLarge}`;
  const { generation, period } = extent;
  const further =
    generation < present ? tooLarge : `--steps above ${steps + generation - present} looks further`;
  const span = period === 1n ? "1 generation" : `${period} generations`;
  return `generation ${generation} does not come back within ${span}; ${further}`;
}

/** @param {Box} box */
function describeBox({ x, y, width, height }) {
  return `${width} wide and ${height} high from (${x}, ${y})`;
}
