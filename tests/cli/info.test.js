import assert from "node:assert/strict";
import { test } from "node:test";
import { BAD_RLE, BLINKER, EXPLOSION, GENERATION_3, GLIDER } from "../support/samples.js";
import { scratchFolder } from "../support/scratch.js";
import { jsonLines, life } from "../support/command.js";

const BLOCKS = `${"2o2b".repeat(600)}$`.repeat(2);
/** A glider that flies away from a row of blocks, which make each generation more work to search. */
const ESCAPE = `${BLOCKS}9$bo$2bo$3o!`;

const cwd = scratchFolder({
  "g.rle": GLIDER,
  "named.rle": `#N Blinker\n#O John Conway\n${BLINKER}`,
  "lonely.rle": "x = 1, y = 1\no!",
  "in.txt": GENERATION_3,
  "bad.rle": BAD_RLE,
  "explosion.rle": EXPLOSION,
  "growing.rle": "x = 1, y = 1, rule = B12345678/S012345678\no!",
  "blank.rle": "x = 0, y = 0\n!",
  "block.txt": "Generation 50:\n2 2\n**\n**\n",
  "solid.rle": `x = 1500, y = 1500\n${"1500o$".repeat(1500)}!`,
  "crash.rle": `#CXRLE Pos=-1250,-1250 Gen=7\nx = 0, y = 0, rule = B3/S23:P2500,2500\n${ESCAPE}`,
  "escape.rle": `#CXRLE Gen=7\nx = 0, y = 0\n${ESCAPE}`,
});
const info = (line) => life(["info", ...line.split(" ")], { cwd });

test("--json prints a line with every number as a decimal string", () => {
  const stdout =
    '{"file":"g.rle","format":"rle","rule":"B3/S23","edges":"infinite","generation":"4",' +
    '"population":"5","bounds":{"x":"1","y":"1","width":"3","height":"3"}}\n';
  assert.deepEqual(info("g.rle --steps 4 --json"), { status: 0, stdout, stderr: "" });
});

test("numbers are exact at any size", () => {
  const [{ generation, bounds }] = jsonLines(info("g.rle --steps 4e30 --json").stdout);
  assert.deepEqual([generation, bounds.x], [`${4n * 10n ** 30n}`, `${10n ** 30n}`]);
});

test("an empty pattern has no bounds", () => {
  const [{ population, bounds }] = jsonLines(info("lonely.rle --steps 1 --json").stdout);
  assert.deepEqual([population, bounds], ["0", null]);
});

test("carries on past bad files, and then fails", () => {
  const { status, stdout, stderr } = info("bad.rle missing.rle ./g.rle --json");
  const [bad, missing, good] = jsonLines(stdout);
  assert.equal(status, 1);
  assert.match(bad.error, /^2:1: expected/);
  assert.deepEqual(missing, { file: "missing.rle", error: "no such file or directory" });
  assert.deepEqual([good.file, good.generation], ["./g.rle", "0"]);
  assert.equal(stderr, `bad.rle:${bad.error}\nmissing.rle: ${missing.error}\n`);
});

test("no file affects the next, not even one that ran out of memory", () => {
  const lines = (files) => jsonLines(info(`${files} --steps 1e6 --memory 2M --json`).stdout);
  const [, explosion, glider] = lines("in.txt explosion.rle g.rle");
  assert.match(explosion.error, /memory/);
  assert.deepEqual([glider], lines("g.rle"));
});

test("without --json, prints a table for each file", () => {
  const expected = `named.rle
  name        Blinker
  author      John Conway
  format      rle
  rule        B3/S23
  edges       infinite
  generation  0
  population  3
  bounds      3 wide and 1 high from (0, 0)

in.txt
  format      generation
  rule        B3/S23
  edges       dead, 8 wide and 4 high from (-4, -2)
  generation  3
  population  3
  bounds      2 wide and 2 high from (-1, -1)
`;
  assert.equal(info("named.rle in.txt").stdout, expected);
});

test("--identify says what the pattern becomes, and does not move it", () => {
  assert.match(info("in.txt --identify").stdout, /verdict +Still life since generation 4\n/);
  const [{ generation, verdict }] = jsonLines(info("g.rle --identify --json").stdout);
  assert.equal(generation, "0");
  assert.deepEqual(verdict, {
    kind: "spaceship",
    text: "Spaceship, period 4, c/4 diagonal",
    since: "0",
    period: "4",
    displacement: { x: "1", y: "1" },
  });
});

test("--identify names a generation only where it is known", () => {
  const verdicts = jsonLines(info("block.txt blank.rle --identify --json").stdout).map(
    ({ verdict: { kind, text, since } }) => [kind, text, since],
  );
  assert.deepEqual(verdicts, [
    ["still", "Still life", "50"],
    ["died", "No live cells", "0"],
  ]);
});

test("--identify runs a board on until its glider has met the edge", () => {
  const [{ generation, verdict, searched }] = jsonLines(info("crash.rle --identify --json").stdout);
  assert.deepEqual([generation, verdict.kind, searched], ["7", "still", undefined]);
  const populationAt = (at) =>
    jsonLines(info(`crash.rle --steps ${at - 7} --json`).stdout)[0].population;
  assert.deepEqual([Number(verdict.since) - 4, Number(verdict.since)].map(populationAt), [
    "2405",
    "2404",
  ]);
});

test("--identify says how far it looked, and its advice looks further", () => {
  const [, generation, period, steps] = info("escape.rle --identify").stdout.match(
    /No repeat found\n +searched +generation (\d+) does not come back within (\d+) generations; --steps above (\d+) looks further\n/,
  );
  assert.equal(Number(steps), generation - 7);
  const after = (count) =>
    jsonLines(info(`escape.rle --steps ${count} --identify --json`).stdout)[0];
  const { verdict, searched } = after(steps);
  assert.deepEqual([verdict, searched], [null, { generation, period }]);
  assert.ok(Number(after(Number(steps) + 1).searched.generation) > Number(generation));
});

test("--identify says when a pattern is too large to search", () => {
  assert.match(info("solid.rle --identify").stdout, /searched +nothing: .* too many cells/);
  assert.match(
    info("growing.rle --steps 800 --identify").stdout,
    /generations; generation 800 has too many cells/,
  );
  assert.equal(jsonLines(info("solid.rle --identify --json").stdout)[0].searched, null);
});
