// Seeded files: a half-alive soup of a given size in each format, scattered gliders, and input past
// each limit.

import { Buffer } from "node:buffer";
import { gzipSync } from "node:zlib";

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
  const runs = randomText(COLUMNS, "bo").replace(/b{2,}|o{2,}/g, (run) => run.length + run[0]);
  return `${runs.replace(/.{67}\d*\D/g, "$&\n")}$`;
}

/** @param {number} index */
function listedCell(index) {
  return `${((2 * index) % COLUMNS) + random(1)} ${Math.floor((2 * index) / COLUMNS)}\n`;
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

/** @type {Record<string, (bytes: number) => string | Uint8Array>} By file name. */
export const SOUPS = {
  "generation.txt"(bytes) {
    const rows = picture(bytes);
    return `Generation 0:\n${rows.length / (COLUMNS + 1)} ${COLUMNS}\n${rows}`;
  },
  "runs.rle": (bytes) => `x = 0, y = 0\n${repeatUpTo(bytes, runsOfRow)}!\n`,
  "runs.rle.gz": (bytes) => gzipSync(SOUPS["runs.rle"](bytes), { level: 1 }),
  "plaintext.cells": (bytes) => `!Name: soup\n${picture(bytes)}`,
  "life105.lif": (bytes) => `#Life 1.05\n#P 0 0\n${picture(bytes)}`,
  "life106.lif": (bytes) => `#Life 1.06\n${repeatUpTo(bytes, listedCell)}`,
  "macrocell.mc": macrocell,
  "apgcode.apg": (bytes) =>
    `xp2_${repeatUpTo(bytes, () => `${randomText(COLUMNS, "0123456789abcdefghijklmnopqrstuv")}z`)}1\n`,
};

/**
 * Life 1.06, with the gliders anywhere in a square of side 2^26.
 * @param {number} count
 */
export function scatteredGliders(count) {
  const gliders = Array.from({ length: count }, () => {
    const [x, y] = [random(26), random(26)];
    return `${x + 1} ${y}\n${x + 2} ${y + 1}\n${x} ${y + 2}\n${x + 1} ${y + 2}\n${x + 2} ${y + 2}\n`;
  });
  return `#Life 1.06\n${gliders.join("")}`;
}

const NEARLY_THE_LIMIT = 66e6;
/** @type {Record<string, () => string | Uint8Array>} */
export const PAST_LIMITS = {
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
