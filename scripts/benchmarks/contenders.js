// Runs each program on a file as a whole process, and reads the population that it ends on.

import { LIFE, timed } from "./timed.js";

/** @typedef {{ seconds: number, mebibytes: number, population: string }} Run */

/**
 * @param {string[]} command
 * @param {(output: string) => string | undefined} populationIn
 * @returns {Run}
 */
function measure(command, populationIn) {
  const { status, stdout, stderr, seconds, peakBytes } = timed(command);
  const population = status === 0 && populationIn(stdout);
  if (!population) throw new Error(`${command.join(" ")} failed:\n${stdout}${stderr}`);
  return { seconds, mebibytes: peakBytes / 2 ** 20, population };
}

/**
 * @param {string} file
 * @param {number} generations
 */
export function runLife(file, generations) {
  const command = [LIFE, "info", file, "--steps", String(generations), "--json"];
  return measure(command, (output) => JSON.parse(output).population);
}

/**
 * In one step, which is its fastest way, and with the memory that `life` has.
 * @param {string} file
 * @param {number} generations
 * @param {string} algorithm
 */
export function runGolly(file, generations, algorithm) {
  const steps = String(generations);
  const command = ["bgolly", "-a", algorithm, "-M", "1024", "-m", steps, "-i", steps, file];
  return measure(command, (output) =>
    output
      .replaceAll(",", "")
      .match(new RegExp(`^${steps}: (\\d+)$`, "m"))
      ?.at(1),
  );
}
