// Calls every method that the C++ registers, writes what each gives as a literal, and has the type
// checker hold those against engine-types.js. A literal may have no field too many or too few.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { createEngine } from "../../bindings/engine.js";
import { ENDLESS } from "../support/samples.js";
import { ROOT, scratchFolder } from "../support/scratch.js";

const bytes = (text) => new TextEncoder().encode(text);
/** It opens with a warning, and has a description. */
const BLINKER = bytes("#N Blinker\n#C A comment\nx = 3, y = 1, rule = LifeHistory:T8,8\n3A!");
const RULE_FILE = bytes("@RULE Still\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n");
const CELL = { x: 0n, y: 0n };
const BOX = { ...CELL, width: 2n, height: 2n };
const VIEWPORT = { ...CELL, columns: 2, rows: 2, scale: 0 };
const SIZE = { rows: 8, columns: 8 };
const SOUP = { density: 0.5, seed: 1 };
const SOUP_BYTES = new Uint8Array(32).fill(0b111, 0, 1);
const AMPLE_MS = 60_000;

/** In the order of the calls, which is such that none gives null or an empty list. */
const ARGUMENTS = {
  formats: [],
  monitor: [null],
  randomize: ["dead", SIZE, SOUP],
  open: [BLINKER, ""],
  resumeFrom: [BLINKER],
  seek: [1000n, AMPLE_MS],
  save: ["cells"],
  saveNext: ["cells"],
  saveCompact: ["present", 100],
  status: [],
  bounds: [],
  description: [],
  draw: [VIEWPORT],
  drawNext: [VIEWPORT],
  populationChart: [],
  countPopulations: [AMPLE_MS],
  stopCountingPopulations: [],
  explain: [CELL],
  teachingMarks: [VIEWPORT],
  tally: [],
  searchVerdict: [AMPLE_MS],
  verdict: [],
  searchCensus: [AMPLE_MS],
  census: [],
  placesOf: ["xp2_7", 1],
  apgcode: [],
  searchSoups: [SOUP_BYTES, 0],
  censusOfSoup: [SOUP_BYTES],
  cellsLostBy: ["dead", SIZE],
  reshape: ["dead", SIZE],
  setRule: ["B36/S23"],
  setGrid: ["T20,20"],
  keepMarks: [true],
  findRulesWith: [null],
  isRuleFile: [RULE_FILE],
  addRule: [RULE_FILE],
  ruleInfo: [],
  reset: [],
  paint: [[CELL], 1],
  endStroke: [],
  fill: [BOX, { ...SOUP, density: 1 }],
  turn: [BOX, "clockwise"],
  putDown: [],
  copy: [BOX],
  nudge: [BOX, { x: 0n, y: 1n }],
  advance: [BOX],
  erase: [BOX],
  hold: [BLINKER],
  turnHeld: ["clockwise"],
  advanceHeld: [],
  drawHeld: [VIEWPORT, CELL],
  paste: [CELL],
  saveHeld: [],
  thumbnail: [BLINKER, 8],
  setTag: ["a tag"],
  undo: [],
  redo: [],
  searchExtent: [],
  replayedGeneration: [],
  dispose: [],
};

/** For those that have something to say only in the middle of other work. */
const PREPARATIONS = {
  searchExtent(engine) {
    engine.open(bytes(ENDLESS), "");
    engine.searchVerdict(AMPLE_MS);
  },
  replayedGeneration(engine) {
    engine.seek(2000n, AMPLE_MS);
    engine.seek(1999n, 0);
  },
};

function literalOf(value) {
  if (typeof value === "bigint") return `${value}n`;
  if (value instanceof Uint8Array) return "new Uint8Array()";
  if (Array.isArray(value)) return `[${value.map(literalOf)}]`;
  if (typeof value !== "object" || value === null) return String(JSON.stringify(value));
  return `{${Object.entries(value).map(([name, field]) => `\n${name}: ${literalOf(field)}`)}}`;
}

function typeErrorsIn(source) {
  const file = join(scratchFolder({ "results.mts": source }), "results.mts");
  const options = {
    strict: true,
    allowJs: true,
    noEmit: true,
    module: ts.ModuleKind.NodeNext,
    lib: ["lib.es2023.d.ts"],
    types: [],
  };
  const program = ts.createProgram([file], options);
  return ts
    .getPreEmitDiagnostics(program, program.getSourceFile(file))
    .map(
      ({ messageText, start }) =>
        `${source.slice(start).split("\n")[0]} ${ts.flattenDiagnosticMessageText(messageText, " ")}`,
    );
}

test("engine-types.js has the engine's methods, and the shape of what each gives", async () => {
  const engine = await createEngine();
  assert.deepEqual(Object.keys(engine).sort(), Object.keys(ARGUMENTS).sort());
  const results = Object.entries(ARGUMENTS).map(([name, args]) => {
    PREPARATIONS[name]?.(engine);
    return [name, engine[name](...args)];
  });
  assert.deepEqual(
    results.filter(([, result]) => result === null || result?.length === 0),
    [],
  );

  const errors = typeErrorsIn(`
    import type { Engine } from ${JSON.stringify(join(ROOT, "bindings/engine-types.js"))};
    export const results: { [Name in keyof Engine]: ReturnType<Engine[Name]> } =
      ${literalOf(Object.fromEntries(results))};`);
  assert.deepEqual(errors, []);
});
