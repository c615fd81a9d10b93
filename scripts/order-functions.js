// Puts each function of a WASM file beside the one most like it, which packs 2% smaller. It does so
// by naming them in that order, for wasm-opt's --reorder-functions-by-name.

import { readFileSync, writeFileSync } from "node:fs";

const HEADER_BYTES = 8;
const SECTION = { custom: 0, imports: 2, code: 10 };
const FUNCTION_NAMES = 1;
/** Functions are compared by their runs of this many bytes. */
const RUN_BYTES = 5;
/** A run that is in more functions than this tells little, and takes long to count. */
const COMMON = 400;

/**
 * A number in LEB128, and what follows it.
 * @param {Buffer} bytes
 */
function takeNumber(bytes) {
  const length = bytes.findIndex((byte) => byte < 128) + 1;
  const number = bytes.subarray(0, length).reduceRight((sum, byte) => sum * 128 + (byte & 127), 0);
  return { number, rest: bytes.subarray(length) };
}

/** @type {(number: number) => number[]} */
const leb128 = (number) =>
  number < 128 ? [number] : [(number & 127) | 128, ...leb128(number >> 7)];
/** @param {number[]} bytes */
const sized = (bytes) => [...leb128(bytes.length), ...bytes];

/**
 * Splits a list of pieces that each have `tagBytes` and then their size before them.
 * @param {Buffer} bytes
 * @param {number} tagBytes
 */
function* piecesOf(bytes, tagBytes) {
  while (bytes.length > 0) {
    const { number, rest } = takeNumber(bytes.subarray(tagBytes));
    yield { tag: bytes[0], content: rest.subarray(0, number) };
    bytes = rest.subarray(number);
  }
}

/** @param {Buffer[]} bodies */
function chainOfNeighbours(bodies) {
  const runs = bodies.map((body) => {
    const starts = body.subarray(RUN_BYTES - 1).keys();
    return new Set([...starts].map((start) => body.readUIntLE(start, RUN_BYTES)));
  });
  /** @type {Map<number, number[]>} */
  const holders = new Map();
  runs.forEach((own, index) => {
    for (const run of own) holders.get(run)?.push(index) ?? holders.set(run, [index]);
  });

  const chain = [];
  const left = new Set(bodies.keys());
  for (let last = 0; left.delete(last);) {
    chain.push(last);
    const shared = new Uint32Array(bodies.length);
    for (const run of runs[last]) {
      const others = holders.get(run) ?? [];
      if (others.length < COMMON) for (const other of others) shared[other]++;
    }
    const { size } = runs[last];
    let best = -1;
    for (const other of left) {
      const likeness = shared[other] / (size + runs[other].size - shared[other] + 1);
      if (likeness > best) [best, last] = [likeness, other];
    }
  }
  return chain;
}

const path = process.argv[2];
const wasm = readFileSync(path);
const sections = [...piecesOf(wasm.subarray(HEADER_BYTES), 1)];
const byTag = Object.fromEntries(sections.map(({ tag, content }) => [tag, content]));
// The module imports nothing but functions, and those come first in their numbering.
const imported = takeNumber(byTag[SECTION.imports]).number;
const bodies = [...piecesOf(takeNumber(byTag[SECTION.code]).rest, 0)].map(({ content }) => content);

const chain = chainOfNeighbours(bodies);
const names = bodies.flatMap((_, index) => [
  ...leb128(imported + index),
  ...sized([...Buffer.from(`${chain.indexOf(index)}`.padStart(6, "0"))]),
]);
const subsection = [FUNCTION_NAMES, ...sized([...leb128(bodies.length), ...names])];
const section = [SECTION.custom, ...sized([...sized([...Buffer.from("name")]), ...subsection])];
writeFileSync(path, Buffer.concat([wasm, Buffer.from(section)]));
