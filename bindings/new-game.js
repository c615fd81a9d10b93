// The ways in which a script gets a game.

import { toCount, toSize } from "./arguments.js";
import { decodeText } from "./decode-text.js";
import { startGame } from "./game.js";
import { LifeError } from "./life-error.js";
import { checkSeed, MOST_SOUPS, soupText } from "./soups.js";

/** @import { TextSource } from "./decode-text.js" */
/** @import { Edges, Engine, Size } from "./engine-types.js" */
/** @import { Game } from "./game.js" */

/**
 * @typedef {object} Settings
 * @property {string} [rule] B3/S23 unless set.
 * @property {number} [memoryLimit] In bytes, from 1 MiB to 3 GiB. Unless set, 1 GiB, or
 *   less in a browser on a small device.
 */

const GREATEST_SEED = 2 ** 32 - 1;

/**
 * Opens a pattern in any format that the engine reads, gzipped or not.
 * @param {TextSource} source The file's content.
 * @param {object} [options]
 * @param {string} [options.name] The file's name, if it has one. A `File` brings its own.
 * @param {number} [options.memoryLimit] In bytes, from 1 MiB to 3 GiB. Unless set, 1 GiB, or
 *   less in a browser on a small device.
 * @param {(share: number) => void} [options.onProgress] Told how much is read, from 0 to 1.
 * @returns {Promise<Game>}
 */
export async function open(source, { name = nameOf(source), memoryLimit, onProgress } = {}) {
  const text = await decodeText(source, { gzipName: "gzip" });
  return startGame(memoryLimit, (engine) => {
    engine.monitor((share) => {
      if (share !== null) onProgress?.(share);
      return true;
    });
    const opened = engine.open(text, name);
    engine.monitor(null);
    return opened;
  });
}

/**
 * An empty game: on the plane, or with a size on a board, whose edges are dead unless set.
 * @param {Settings & { size?: Size, edges?: Edges }} [options]
 * @returns {Promise<Game>}
 */
export async function create({ size, edges = size ? "dead" : "infinite", ...settings } = {}) {
  if (size && edges === "infinite") throw new LifeError("the infinite plane has no size");
  const board = edges === "infinite" ? null : toSize(size);
  return generate(settings, (engine) => engine.reshape(edges, board));
}

/**
 * A board of random cells, the same for the same size, density and seed. With infinite edges, that
 * rectangle lies on the plane.
 * @param {Settings & { size: Size, seed: number, density?: number, edges?: Edges }} options
 * @returns {Promise<Game>}
 */
export async function createRandom(options) {
  const { size, seed, density = 0.5, edges = "dead", ...settings } = { ...options };
  const board = toSize(size);
  if (!Number.isInteger(seed) || seed < 0 || seed > GREATEST_SEED) {
    throw new LifeError(`seed must be a whole number from 0 to ${GREATEST_SEED}`);
  }
  if (typeof density !== "number" || !(density >= 0 && density <= 1)) {
    throw new LifeError("density must be a number from 0 to 1");
  }
  return generate(settings, (engine) => engine.randomize(edges, board, { density, seed }));
}

/**
 * One of Catagolue's 16 x 16 soups, on the plane.
 * @param {Settings & { seed: string, index: bigint | number }} options The index counts from 0.
 * @returns {Promise<Game>}
 */
export async function createSoup(options) {
  const { seed, index, ...settings } = { ...options };
  if (typeof seed !== "string") throw new LifeError("seed must be a string");
  checkSeed(seed);
  const count = toCount(index, "index");
  if (count >= MOST_SOUPS) throw new LifeError(`index must be below ${MOST_SOUPS}`);
  const text = soupText(seed, Number(count));
  return generate(settings, (engine) => engine.open(new TextEncoder().encode(text), ""));
}

/**
 * A game that comes from no file.
 * @param {Settings} settings
 * @param {(engine: Engine) => void} fill
 */
function generate({ rule, memoryLimit }, fill) {
  return startGame(memoryLimit, (engine) => {
    fill(engine);
    if (rule !== undefined) engine.setRule(String(rule));
    return { format: "rle", warnings: [] };
  });
}

/** @param {unknown} source */
function nameOf(source) {
  const name = /** @type {{ name?: unknown } | null} */ (source)?.name;
  return typeof name === "string" ? name : "";
}
