// Golly's bgolly opens what we save of each family and grid, runs it on, and gets our cells.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { create, open } from "conway-life";
import { life } from "../support/command.js";
import { createDice } from "../support/dice.js";
import { COMET_RULE } from "../support/samples.js";
import { scratchFolder } from "../support/scratch.js";

/** Where Debian's package has its own WireWorld, Langtons-Ant and LifeHistory. */
const GOLLY_RULES = "/usr/share/golly/Rules/";
const LARGER = "Larger than Life";
const OPTIONS = { marks: true, rules: [COMET_RULE] };
const SIDE = 12;

const RULES = {
  HashLife: ["B2/S34H", "B13/S012V", "MAPFgFoF2gXgH5oF4B+gH4A6A", "W110", "B0123478/S01234678"],
  QuickLife: ["B017/S1", "B013/S2H"],
  Generations: ["/2/3", "345/2/4", "2-a3/2i3/40", "12/2/5H", "1/1/3V"],
  RuleLoader: ["WireWorld", "Langtons-Ant", "LifeHistory", "Comet"],
  [LARGER]: ["R2,C0,M1,S5..9,B6..8,NM", "R3,C5,M0,S2..6,B3..5,NN", "R2,C3,M1,S4..9,B4..6,NC"],
};
const GRIDS = "P14,13 T14,13 T14+3,13 T14,13-2 K14*,13 K14*+1,13 K13,14*+1 C14,13 S13 T0,13 P14,0";

const CASES = [
  ...Object.entries(RULES).flatMap(([algorithm, rules]) => rules.map((rule) => [algorithm, rule])),
  ...GRIDS.split(" ").flatMap((grid) => [
    ["HashLife", "B3/S23", grid],
    ["Generations", "345/2/4", grid],
  ]),
  ["RuleLoader", "Comet", "K14,13*"],
  [LARGER, RULES[LARGER][0], "T14,13"],
  [LARGER, RULES[LARGER][1], "P14,13"],
];

async function soupOf(rule, grid) {
  const game = await create({ rule, ...OPTIONS });
  game.setGrid(grid);
  const dice = createDice(1);
  for (let i = 0; i < SIDE * SIDE; i++) {
    const cell = { x: (i % SIDE) - SIDE / 2, y: Math.floor(i / SIDE) - SIDE / 2 };
    game.setCells([cell], dice.below(2) ? dice.below(2) : dice.below(game.states));
  }
  return game;
}

/** What bgolly makes of a text by a generation, in a format. */
function runByGolly(text, { algorithm, rule, generation, format }) {
  const cwd = scratchFolder({ "Comet.rule": COMET_RULE });
  writeFileSync(join(cwd, "ours"), text);
  const folder = rule === "Comet" ? "./" : GOLLY_RULES;
  const args = ["-a", algorithm, "-s", folder, "-m", `${generation}`, "-o", `theirs.${format}`];
  const { status, stdout, stderr } = life([...args, "ours"], { cwd, program: "bgolly" });
  assert.equal(status, 0, stdout + stderr);
  return readFileSync(join(cwd, `theirs.${format}`), "utf8");
}

for (const [algorithm, rule, grid = ""] of CASES) {
  test(`bgolly runs on what we save under ${rule}${grid && `:${grid}`}`, async () => {
    // These algorithms know no macrocell, and bgolly's RLE has no position.
    const formats = algorithm === LARGER || algorithm === "QuickLife" ? ["rle"] : ["rle", "mc"];
    const format = formats.at(-1);
    const facts = (game) => {
      const { x, y, ...size } = game.bounds;
      return [game.rule, game.grid, size, game.cells(game.bounds), format === "mc" && { x, y }];
    };

    const game = await soupOf(rule, grid);
    await game.advance(1);
    const texts = formats.map((id) => game.save(id).text);
    await game.advance(6);
    for (const text of texts) {
      const theirs = runByGolly(text, { algorithm, rule, generation: game.generation, format });
      assert.deepEqual(facts(await open(theirs, OPTIONS)), facts(game), text);
    }
  });
}
