import { createEngine } from "../engine.js";
import { UsageError } from "./command-line.js";
import { prepareOutput } from "./output.js";
import { play, warn } from "./play.js";

/** @import { Options } from "./command-line.js" */

/**
 * @param {string} file
 * @param {Options} options
 */
export async function run(file, { steps = 1n, output = "-", ...options }) {
  const format = await chooseFormat(options.format, output);
  const write = prepareOutput(output);
  const { text, warnings } = await play(file, { ...options, steps }, (game) => game.save(format));
  await write(text);
  warn(file, warnings);
}

/**
 * @param {string | undefined} stated
 * @param {string} output
 * @returns {Promise<string | undefined>} Nothing if neither the option nor the extension says.
 */
async function chooseFormat(stated, output) {
  const engine = await createEngine({ keepsHistory: false });
  const formats = engine.formats().filter(({ isWritable }) => isWritable);
  engine.dispose();

  if (stated === undefined) {
    const name = output.toLowerCase().replace(/\.gz$/, "");
    return formats.find(({ extension }) => name.endsWith(extension))?.id;
  }
  const ids = formats.map(({ id }) => id);
  if (ids.includes(stated)) return stated;
  throw new UsageError(`--format ${stated}: expected one of ${ids.join(", ")}`);
}
