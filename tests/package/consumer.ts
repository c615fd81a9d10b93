// Checked by tsc against the installed package, as a user's code would be.

import { create, createRandom, createSoup, LifeError, open } from "conway-life";
import type { Box, Census, Diagnostic, Edges, Game, Grid, ObjectCount, Verdict } from "conway-life";
import "conway-life/life-board";
import type { LifeBoardElement } from "conway-life/life-board";

const game: Game = await open(new Blob(["xq4_153"]), { memoryLimit: 2 ** 24 });
await game.advance("2^40", { onProgress: (generation: bigint) => generation });

export const population: bigint = game.population;
export const edges: Edges = game.edges;
export const bounds: Box | null = game.bounds;
export const cells: Uint8Array = game.cells({ x: 0n, y: 0, width: 3, height: 3 });
export const saved: { text: string; warnings: Diagnostic[] } = game.save("rle");
export const verdict: Verdict | null = await game.identify({ signal: AbortSignal.timeout(1) });
export const line: number = new LifeError("").line;
export const census: Census = await game.census({ sliceMilliseconds: 5 });
export const objects: ObjectCount[] | null = census.objects;
export const apgcode: string = game.apgcode();
export const allCells: Uint8Array = game.cells();

const size = { rows: 8, columns: 8 };
export const games: Game[] = [
  await create(),
  await create({ size, edges: "wrap", rule: "B36/S23" }),
  await createRandom({ size, seed: 1, density: 0.3 }),
  await createSoup({ seed: "test", index: 0 }),
  await create({ size, edges: "klein", marks: true, rules: [new Blob()] }),
  await open("", { rules: (name: string) => (name === "" ? null : name) }),
  await game.copy(),
];
game.setCells([{ x: 0, y: 1n }], false);
game.setCells([{ x: 0, y: 1n }], 2);

export const grid: Grid = game.grid;
export const states: number = game.states;
export const lost: bigint = game.setGrid("K8*,8") + game.setRule("/2/3");

const board = document.createElement("life-board");
board.autoplay = true;
board.speed = 12;
export const found: LifeBoardElement | null = document.querySelector("life-board");

// Each of these would pass if its type had decayed to `any`.

// @ts-expect-error A count is a bigint.
export const rounded: number = game.generation;
// @ts-expect-error An empty pattern has no bounds.
export const width = game.bounds.width;
// @ts-expect-error The kinds of edge are listed.
game.setEdges("cone");
// @ts-expect-error A function gives a rule file at once.
await create({ rules: async () => "" });
// @ts-expect-error A pattern may never settle.
export const lifespan: bigint = census.lifespan;
// @ts-expect-error A random board needs a seed.
await createRandom({ size });
// @ts-expect-error A cell has an x and a y.
game.setCells([[0, 1]]);
// @ts-expect-error A number is no file.
await open(42);
// @ts-expect-error The properties are read-only.
game.format = "rle";
// @ts-expect-error A speed is a number.
board.speed = "fast";
// @ts-expect-error The engine is private.
await import("conway-life/bindings/engine.js");
