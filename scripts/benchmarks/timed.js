import { spawnSync } from "node:child_process";
import { join } from "node:path";

export const LIFE = join(import.meta.dirname, "../life");

/**
 * Runs a command as a whole process, under GNU time.
 * @param {string[]} command
 */
export function timed(command) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync("time", ["--format=\\n%M", ...command], {
    encoding: "utf8",
  });
  const seconds = (performance.now() - start) / 1000;
  const peakBytes = Number(stderr.trim().split("\n").at(-1)) * 1024;
  return { status, stdout, stderr, seconds, peakBytes };
}
