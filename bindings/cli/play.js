import { LifeError, open } from "../index.js";
import { FileError, locate } from "./file-error.js";
import { readInput } from "./input.js";
import { describeAdvance, progressOf } from "./progress.js";
import { clearProgress, ClosedPipe, complain } from "./terminal.js";

/** @import { Diagnostic, Game } from "../index.js" */
/** @import { Options } from "./command-line.js" */

/** Nothing waits on the command but its progress line, and longer slices allow longer leaps. */
export const PACING = { sliceMilliseconds: 250 };

/**
 * What `run` and `info` share: opens a file in a game of its own, applies the options, advances,
 * and lets `read` take what it wants. Any failure but a closed pipe is thrown as a `FileError`.
 * @template Result
 * @param {string} file
 * @param {Options & { steps: bigint }} options
 * @param {(game: Game) => Result | Promise<Result>} read
 * @returns {Promise<Result>}
 */
export async function play(file, { steps, rule, edges, memory }, read) {
  const show = progressOf(file);
  let game;
  try {
    game = await open(readInput(file), {
      name: nameOf(file),
      memoryLimit: memory,
      onProgress: (share) => show(`reading (${Math.floor(share * 100)}%)`),
    });
    if (rule) setRule(game, rule);
    if (edges) game.setEdges(edges);
    const start = game.generation;
    await game.advance(steps, {
      ...PACING,
      onProgress: (generation) => show(() => describeAdvance(generation, start, steps)),
    });
    const result = await read(game);
    warn(file, game.warnings);
    return result;
  } catch (error) {
    throw error instanceof ClosedPipe ? error : FileError.from(error, file);
  } finally {
    clearProgress();
    game?.dispose();
  }
}

/**
 * @param {string} file
 * @param {Diagnostic[]} warnings
 */
export function warn(file, warnings) {
  for (const warning of warnings) {
    complain(locate(file, { ...warning, message: `warning: ${warning.message}` }));
  }
}

/**
 * The name that has a say in the format. Standard input and a shell's `<(...)` have none.
 * @param {string} file
 */
function nameOf(file) {
  return /^(-|\/dev\/stdin|\/(dev|proc\/self)\/fd\/\d+)$/.test(file) ? "" : file;
}

/**
 * @param {Pick<Game, "setRule">} game
 * @param {string} rule
 */
export function setRule(game, rule) {
  try {
    game.setRule(rule);
  } catch (error) {
    // Its place is in the option, and would be taken for one in the file.
    throw error instanceof LifeError ? new LifeError(`--rule: ${error.message}`) : error;
  }
}
