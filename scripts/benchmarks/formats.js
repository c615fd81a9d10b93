// Times `life info`, whole process, on large files of each format and on input past each limit.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PAST_LIMITS, SOUPS } from "./sample-files.js";
import { startTable } from "./table.js";
import { LIFE, timed } from "./timed.js";

const RUNS = 3;

/**
 * @param {string} file
 * @param {RegExp} expected What the command must print.
 */
function runOnce(file, expected) {
  const { stdout, stderr, seconds, peakBytes } = timed([LIFE, "info", file]);
  if (!expected.test(stdout + stderr)) throw new Error(`${file} gave:\n${stdout}${stderr}`);
  return { seconds, megabytes: peakBytes / 1e6 };
}

const folder = mkdtempSync(join(tmpdir(), "life-formats-"));
const printRow = startTable({ file: 24, seconds: 0, "peak MB": 0 });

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
