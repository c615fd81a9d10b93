import { statSync } from "node:fs";
import { createEngine } from "../engine.js";
import { UsageError } from "./command-line.js";
import { prepareOutput } from "./output.js";
import { play, warn } from "./play.js";
import { writePopulations } from "./populations.js";

/** @import { Options } from "./command-line.js" */

/**
 * @param {string} file
 * @param {Options} options
 */
export async function run(file, { steps = 1n, output = "-", ...options }) {
  const format = await chooseFormat(options.format, output);
  if (format === "csv") return writePopulations(file, { ...options, steps, output });
  const write = await prepareOutput(output);
  const { text, warnings, isGenerationFile } = await play(file, { ...options, steps }, (game) => ({
    ...game.save(format),
    isGenerationFile: (format ?? game.format) === "generation",
  }));
  await write(text);
  warn(file, warnings);
  const isMisnamed = isGenerationFile && output !== "-" && !/\.txt(\.gz)?$/i.test(output);
  if (isMisnamed && statSync(output).isFile()) {
    const message = "a generation file opens only under a name that ends in .txt";
    warn(output, [{ message, line: 0, column: 0 }]);
  }
}

/**
 * @param {string | undefined} stated
 * @param {string} output
 * @returns {Promise<string | undefined>} Nothing if neither the option nor the extension says.
 */
async function chooseFormat(stated, output) {
  const engine = await createEngine({ keepsHistory: false });
  const formats = [...engine.formats(), { id: "csv", extension: ".csv" }];
  engine.dispose();

  const name = output.toLowerCase().replace(/\.gz$/, "");
  const id = stated ?? formats.find(({ extension }) => name.endsWith(extension))?.id;
  const ids = formats.map((format) => format.id);
  if (id === undefined || ids.includes(id)) return id;
  throw new UsageError(`--format ${stated}: expected one of ${ids.join(", ")}`);
}
