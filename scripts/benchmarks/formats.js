// Times `life info`, whole process, on large files of each format and on input past each limit.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PAST_LIMITS, SOUPS } from "./sample-files.js";
import { startTable } from "./table.js";

const LIFE = join(import.meta.dirname, "../life");
const RUNS = 3;

/**
 * @param {string} file
 * @param {RegExp} expected What the command must print.
 */
function runOnce(file, expected) {
  const command = ["--format=%e %U %S %M", LIFE, "info", file];
  const { stdout, stderr } = spawnSync("time", command, { encoding: "utf8" });
  if (!expected.test(stdout + stderr)) throw new Error(`${file} gave:\n${stdout}${stderr}`);
  const figures = stderr.trim().split("\n").at(-1) ?? "";
  const [seconds, user, system, kibibytes] = figures.split(" ").map(Number);
  return { seconds, processorSeconds: user + system, megabytes: (kibibytes * 1024) / 1e6 };
}

const folder = mkdtempSync(join(tmpdir(), "life-formats-"));
const printRow = startTable({ file: 24, seconds: 0, "CPU seconds": 0, "peak MB": 0 });

/**
 * @param {string} name
 * @param {string | Uint8Array} content
 * @param {RegExp} expected
 */
function measure(name, content, expected) {
  const file = join(folder, name);
  writeFileSync(file, content);
  const runs = Array.from({ length: RUNS }, () => runOnce(file, expected));
  rmSync(file);
  printRow(
    name,
    Math.min(...runs.map((run) => run.seconds)).toFixed(2),
    Math.min(...runs.map((run) => run.processorSeconds)).toFixed(2),
    Math.max(...runs.map((run) => run.megabytes)).toFixed(0),
  );
}

try {
  measure("glider.rle", "bo$2bo$3o!", /population/);
  for (const [name, soup] of Object.entries(SOUPS)) {
    for (const size of [5, 50]) measure(`${size}MB-${name}`, soup(size * 1e6), /population/);
  }
  for (const [name, text] of Object.entries(PAST_LIMITS)) measure(name, text(), /the limit of/);
} finally {
  rmSync(folder, { recursive: true });
}
