// Times `life info` on a random soup in each format at two sizes, and on input past each limit.
//
// usage: node scripts/bench-formats.js [WORD]    only the rows whose names have WORD
// It needs a build, and GNU time.

import { Buffer } from "node:buffer";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const LIFE = fileURLToPath(new URL("life", import.meta.url));
const RUNS = 3;
const COLUMNS = 4096;

let seed = 1;
/** @param {number} bits */
function random(bits) {
  seed ^= seed << 13;
  seed ^= seed >>> 17;
  seed ^= seed << 5;
  return seed >>> (32 - bits);
}

/**
 * @param {number} length
 * @param {string} characters A power of two of them.
 */
function randomText(length, characters) {
  const bits = Math.log2(characters.length);
  const bytes = Buffer.alloc(length).map(() => characters.charCodeAt(random(bits)));
  return bytes.toString();
}

/**
 * @param {number} bytes
 * @param {(index: number) => string} part
 */
function repeatUpTo(bytes, part) {
  const parts = [];
  for (let size = 0; size < bytes; size += parts[parts.length - 1].length) {
    parts.push(part(parts.length));
  }
  return parts.join("");
}

/** @param {number} bytes */
const picture = (bytes) => repeatUpTo(bytes, () => `${randomText(COLUMNS, ".*")}\n`);

function runsOfRow() {
  const cells = randomText(COLUMNS, "bo");
  return `${cells.replace(/b{2,}|o{2,}/g, (run) => run.length + run[0]).replace(/.{68}\D?\D/g, "$&\n")}$`;
}

/** @param {number} bytes */
function macrocell(bytes) {
  const lines = ["[M2]"];
  const leaf = () => repeatUpTo(72, () => `${randomText(8, ".*")}$`);
  let leavesLeft = bytes / 84;
  /** @type {(level: number) => number} */
  const node = (level) => {
    if (leavesLeft <= 0) return 0;
    if (level === 3) leavesLeft -= 1;
    const line =
      level === 3 ? leaf() : [level, ...[0, 1, 2, 3].map(() => node(level - 1))].join(" ");
    return lines.push(line) - 1;
  };
  node(13);
  return `${lines.join("\n")}\n`;
}

/** @type {Record<string, (bytes: number) => string | Uint8Array>} */
const SOUPS = {
  "generation.txt"(bytes) {
    const rows = picture(bytes);
    return `Generation 0:\n${rows.length / (COLUMNS + 1)} ${COLUMNS}\n${rows}`;
  },
  "runs.rle": (bytes) => `x = 0, y = 0\n${repeatUpTo(bytes, runsOfRow)}!\n`,
  "runs.rle.gz": (bytes) => gzipSync(SOUPS["runs.rle"](bytes), { level: 1 }),
  "plaintext.cells": (bytes) => `!Name: soup\n${picture(bytes)}`,
  "life105.lif": (bytes) => `#Life 1.05\n#P 0 0\n${picture(bytes)}`,
  "life106.lif": (bytes) =>
    `#Life 1.06\n${repeatUpTo(bytes, (i) => `${((2 * i) % COLUMNS) + random(1)} ${Math.floor((2 * i) / COLUMNS)}\n`)}`,
  "macrocell.mc": macrocell,
  "apgcode.apg": (bytes) =>
    `xp2_${repeatUpTo(bytes, () => `${randomText(COLUMNS, "0123456789abcdefghijklmnopqrstuv")}z`)}1\n`,
};

const NEARLY_THE_LIMIT = 66e6;
/** @type {Record<string, () => string | Uint8Array>} */
const PAST_LIMITS = {
  "limit-text.rle": () => Buffer.alloc(100e6, "b"),
  "limit-bomb.rle.gz": () => gzipSync(Buffer.alloc(1e9, "b")),
  "limit-latin1.rle": () => Buffer.alloc(NEARLY_THE_LIMIT, "#C \xe9\xe9\xe9\xe9\n", "latin1"),
  "limit-board.txt": () => "Generation 0:\n32769 1\n",
  "limit-cells.rle": () => `x = 0, y = 0\n${"300o$".repeat(1e6)}!`,
  "limit-cells-late.rle": () =>
    `x = 0, y = 0\n${repeatUpTo(NEARLY_THE_LIMIT, runsOfRow)}268435456o!`,
  "limit-levels-late.mc": () => `${macrocell(NEARLY_THE_LIMIT)}1025 0 0 0 0\n`,
  "limit-digits-late.lif": () => `${SOUPS["life106.lif"](NEARLY_THE_LIMIT)}0 ${"9".repeat(401)}\n`,
};

/**
 * Prints the least time of a few runs of the whole process, and the most memory.
 * @param {string} path
 * @param {string} label
 * @param {RegExp} expected What the command must print.
 */
function measure(path, label, expected) {
  const runs = Array.from({ length: RUNS }, () => {
    const command = ["-f", "%e %U %S %M", LIFE, "info", path];
    const { stdout, stderr } = spawnSync("/usr/bin/time", command, { encoding: "utf8" });
    if (!expected.test(stdout + stderr)) throw new Error(`${label}: ${stdout}${stderr}`);
    const figures = stderr.trim().split("\n").at(-1) ?? "";
    const [elapsed, user, system, kibibytes] = figures.split(" ").map(Number);
    return { elapsed, processor: user + system, megabytes: (kibibytes * 1024) / 1e6 };
  });
  const elapsed = Math.min(...runs.map((run) => run.elapsed)).toFixed(2);
  const processor = Math.min(...runs.map((run) => run.processor)).toFixed(2);
  const megabytes = Math.max(...runs.map((run) => run.megabytes)).toFixed(0);
  console.log(`${label.padEnd(24)}${elapsed} s elapsed, ${processor} s of CPU, ${megabytes} MB`);
}

const isWanted = (/** @type {[string, unknown]} */ [name]) => name.includes(process.argv[2] ?? "");
const folder = mkdtempSync(join(tmpdir(), "life-formats-"));
try {
  /** @type {(name: string, content: string | Uint8Array, label: string, expected: RegExp) => void} */
  const run = (name, content, label, expected) => {
    writeFileSync(join(folder, name), content);
    measure(join(folder, name), label, expected);
    rmSync(join(folder, name));
  };
  run("glider.rle", "bo$2bo$3o!", "glider.rle", /population/);
  for (const [name, soup] of Object.entries(SOUPS).filter(isWanted)) {
    for (const size of [5, 50]) run(name, soup(size * 1e6), `${name} ${size} MB`, /population/);
  }
  for (const [name, text] of Object.entries(PAST_LIMITS).filter(isWanted)) {
    run(name, text(), name, /the limit of/);
  }
} finally {
  rmSync(folder, { recursive: true });
}
