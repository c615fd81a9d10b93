import assert from "node:assert/strict";
import { test } from "node:test";
import { create, createRandom, open } from "conway-life";
import { BLINKER, ENDLESS, EXPLOSION, GENERATION_3, GLIDER } from "../support/samples.js";

const row = (...columns) => columns.map((x) => ({ x, y: 0 }));

test("cells are set whatever state they were in, and then evolve", async () => {
  const game = await create();
  game.setCells(row(0, 4));
  game.setCells(new Set(row(0, 1, 2, 2)));
  assert.deepEqual([...game.cells()], [1, 1, 1, 0, 1]);
  game.setCells(row(3, 4, 5), false);
  game.setCells(row(3), false);
  game.setCells([]);
  assert.deepEqual([...game.cells()], [1, 1, 1]);
  await game.advance();
  assert.deepEqual(game.bounds, { x: 1n, y: -1n, width: 1n, height: 3n });
});

test("setting cells keeps the generation, and starts the census afresh", async () => {
  const game = await open(BLINKER);
  await game.census();
  await game.advance(2);
  const far = 2n ** 20n;
  game.setCells(row(far, far + 1n, far + 2n));
  const { lifespan, population } = await game.census();
  assert.deepEqual([game.generation, lifespan, population], [2n, 2n, 6n]);
});

test("cells may be any distance apart", async () => {
  const game = await create();
  game.setCells(row(0, 10n ** 30n));
  assert.deepEqual([game.population, game.bounds.width], [2n, 10n ** 30n + 1n]);
});

test("one bad cell sets none", async () => {
  const game = await create({ size: { rows: 3, columns: 4 } });
  assert.throws(() => game.setCells(row(1, 2)), /\(2, 0\) is off .* \(-2, -1\) to \(1, 1\)/);
  assert.throws(() => game.setCells(row(1, 0.5)), /x must be/);
  assert.throws(() => game.setCells([null]), /x must be/);
  assert.throws(() => game.setCells({ x: 0, y: 0 }), /a list of/);
  assert.equal(game.population, 0n);
});

test("cells cannot be set during a run", async () => {
  const game = await open(ENDLESS);
  const stop = new AbortController();
  const running = game.advance("1e9", { signal: stop.signal });
  assert.throws(() => game.setCells(row(0)), /busy/);
  stop.abort();
  await assert.rejects(running, { name: "AbortError" });
});

test("with no box, the cells are the board's, or on the plane the live ones'", async () => {
  assert.equal((await open(GLIDER)).cells().join(""), "010001111");
  assert.equal((await open(GENERATION_3)).cells().join(""), "00000000000010000001100000000000");
  assert.deepEqual((await create()).cells(), new Uint8Array());
});

test("a copy is the same game, and goes its own way", async () => {
  const farGlider = await open(`#N Glider\n#O Richard K. Guy\n#C Far off.\n${GLIDER}`);
  await farGlider.advance("2^900");
  const size = { rows: 500, columns: 501 };
  const games = [
    farGlider,
    await open(GENERATION_3),
    await open(GLIDER.replace("!", "")),
    await create({ size }),
    await createRandom({ size, seed: 1, edges: "wrap", rule: "B2-a/S12" }),
  ];
  const keys = "generation population rule edges board bounds format description warnings";
  const stateOf = (game) => [game.cells(), ...keys.split(" ").map((key) => game[key])];
  for (const game of games) {
    const before = stateOf(game);
    const copy = await game.copy();
    assert.deepEqual(stateOf(copy), before);
    await copy.advance(3);
    assert.deepEqual(stateOf(game), before);
    await game.advance(3);
    assert.deepEqual(stateOf(copy), stateOf(game));
  }
});

test("a copy has the same memory limit", async () => {
  const copy = await (await open(EXPLOSION, { memoryLimit: 2 ** 20 })).copy();
  await assert.rejects(copy.advance("1e9"), /memory limit/);
});
