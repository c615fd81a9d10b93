// The package's public API, described in docs/api.md. What is exported here is a promise.

import { decodeText } from "./decode-text.js";
import { createEngine } from "./engine.js";
import { Game } from "./game.js";

export { LifeError } from "./life-error.js";

/** @typedef {import("./game.js").Game} LifeGame */
/** @typedef {import("./engine-types.js").Box} Box */
/** @typedef {import("./engine-types.js").Diagnostic} Diagnostic */
/** @typedef {import("./engine-types.js").Edges} Edges */
/** @typedef {import("./engine-types.js").Verdict} Verdict */

/**
 * Opens a pattern in any format that the engine reads, gzipped or not.
 * @param {string | Uint8Array | Blob | ReadableStream<Uint8Array>} source The file's content.
 * @param {object} [options]
 * @param {string} [options.name] The file's name, if it has one. A `File` brings its own.
 * @param {number} [options.memoryLimit] In bytes, from 1 MiB to 3 GiB; 1 GiB unless set.
 * @param {(share: number) => void} [options.onProgress] Told how much is read, from 0 to 1.
 * @returns {Promise<LifeGame>}
 */
export async function open(source, { name = nameOf(source), memoryLimit, onProgress } = {}) {
  const text = await decodeText(source);
  const engine = await createEngine({ memoryLimit, keepsHistory: false });
  try {
    return new Game(
      engine,
      engine.open(text, name, (share) => onProgress?.(share)),
    );
  } catch (error) {
    engine.dispose();
    throw error;
  }
}

/** @param {unknown} source */
function nameOf(source) {
  const name = /** @type {{ name?: unknown } | null} */ (source)?.name;
  return typeof name === "string" ? name : "";
}
