// The library. Cells and discoverers are as the LifeWiki community records them, and
// `tests/web/library.test.js` confirms every figure with the engine.

import { formatCount } from "../text/numbers.js";
import { CONWAY } from "./rules.js";

/**
 * @typedef {object} LibraryPattern
 * @property {string} name
 * @property {"still life" | "oscillator" | "spaceship" | "gun" | "methuselah" | "puffer"} kind
 * @property {string} [discoverer]
 * @property {string} note
 * @property {number} [period]
 * @property {string} [speed]
 * @property {number} [lifespan] The generation at which it has settled.
 * @property {string} cells As RLE.
 */

/** @type {LibraryPattern[]} */
export const PATTERNS = [
  {
    name: "Block",
    kind: "still life",
    discoverer: "John Conway",
    note: "The commonest thing left when a random board settles.",
    cells: "2o$2o!",
  },
  {
    name: "Beehive",
    kind: "still life",
    discoverer: "John Conway",
    note: "Six cells in a ring, often found in fours.",
    cells: "b2o$o2bo$b2o!",
  },
  {
    name: "Loaf",
    kind: "still life",
    discoverer: "Conway’s Cambridge group",
    note: "A beehive with one side pushed out.",
    cells: "b2o$o2bo$bobo$2bo!",
  },
  {
    name: "Boat",
    kind: "still life",
    discoverer: "Conway’s Cambridge group",
    note: "Five cells that hold each other steady.",
    cells: "2o$obo$bo!",
  },
  {
    name: "Eater",
    kind: "still life",
    discoverer: "Bill Gosper",
    note: "Swallows a well-aimed glider and heals itself.",
    cells: "2o$obo$2bo$2b2o!",
  },
  {
    name: "Blinker",
    kind: "oscillator",
    discoverer: "John Conway",
    note: "Three in a row, lying down and standing up by turns.",
    period: 2,
    cells: "3o!",
  },
  {
    name: "Toad",
    kind: "oscillator",
    discoverer: "Simon Norton",
    note: "Two short rows that seem to pant.",
    period: 2,
    cells: "b3o$3o!",
  },
  {
    name: "Beacon",
    kind: "oscillator",
    discoverer: "John Conway",
    note: "Two blocks whose touching corners wink.",
    period: 2,
    cells: "2o$o$3bo$2b2o!",
  },
  {
    name: "Pulsar",
    kind: "oscillator",
    discoverer: "John Conway",
    note: "Large and symmetrical, yet it turns up by chance.",
    period: 3,
    cells:
      "2b3o3b3o2b2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2b2$2b3o3b3o$o4bobo4bo$o4bobo4bo$" +
      "o4bobo4bo2$2b3o3b3o!",
  },
  {
    name: "Figure eight",
    kind: "oscillator",
    discoverer: "Simon Norton",
    note: "Named for its shape, and true to it in its period.",
    period: 8,
    cells: "2o$2obo$4bo$bo$2bob2o$4b2o!",
  },
  {
    name: "Kok’s galaxy",
    kind: "oscillator",
    discoverer: "Jan Kok",
    note: "Four arms that wind in and out.",
    period: 8,
    cells: "2bo2bobo$2obob3o$bo6bo$2o5bob2$bo5b2o$o6bo$b3obob2o$bobo2bo!",
  },
  {
    name: "Pentadecathlon",
    kind: "oscillator",
    discoverer: "John Conway",
    note: "What a row of ten cells turns into.",
    period: 15,
    cells: "2bo4bo$2ob4ob2o$2bo4bo!",
  },
  {
    name: "Queen bee shuttle",
    kind: "oscillator",
    discoverer: "Bill Gosper",
    note: "Flies to and fro while two blocks tidy up after it.",
    period: 30,
    cells: "9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!",
  },
  {
    name: "Glider",
    kind: "spaceship",
    discoverer: "Richard K. Guy",
    note: "Five cells that walk across the plane for ever.",
    period: 4,
    speed: "c/4 diagonal",
    cells: "bo$2bo$3o!",
  },
  {
    name: "Lightweight spaceship",
    kind: "spaceship",
    discoverer: "John Conway",
    note: "The smallest ship that flies straight.",
    period: 4,
    speed: "c/2 orthogonal",
    cells: "bo2bo$o$o3bo$4o!",
  },
  {
    name: "Middleweight spaceship",
    kind: "spaceship",
    discoverer: "John Conway",
    note: "One cell longer, with a spark at its side.",
    period: 4,
    speed: "c/2 orthogonal",
    cells: "3bo$bo3bo$o$o4bo$5o!",
  },
  {
    name: "Heavyweight spaceship",
    kind: "spaceship",
    discoverer: "John Conway",
    note: "The longest of the family that can fly alone.",
    period: 4,
    speed: "c/2 orthogonal",
    cells: "3b2o$bo4bo$o$o5bo$6o!",
  },
  {
    name: "Spider",
    kind: "spaceship",
    discoverer: "David Bell",
    note: "Wide, low and unhurried.",
    period: 5,
    speed: "c/5 orthogonal",
    cells:
      "9bo7bo$3b2obobob2o3b2obobob2o$3obob3o9b3obob3o$o3bobo5bobo5bobo3bo$4b2o6bobo6b2o$" +
      "b2o9bobo9b2o$b2ob2o15b2ob2o$5bo15bo!",
  },
  {
    name: "Weekender",
    kind: "spaceship",
    discoverer: "David Eppstein",
    note: "Gets two days off in every seven.",
    period: 7,
    speed: "2c/7 orthogonal",
    cells: "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2b2$4bo6bo$5b2o2b2o!",
  },
  {
    name: "Gosper glider gun",
    kind: "gun",
    discoverer: "Bill Gosper",
    note: "The proof that a pattern can grow without end.",
    period: 30,
    cells:
      "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$" +
      "10bo5bo7bo$11bo3bo$12b2o!",
  },
  {
    name: "B-52 bomber",
    kind: "gun",
    discoverer: "Noam Elkies",
    note: "Fires gliders in two directions.",
    period: 104,
    cells:
      "b2o$b2o17bo$19bobo12bobo$20bo12bo$2o7b2o23bo2bo$2obo5b2o23bobobo$3bo23bo7bo2bo$" +
      "3bo23b2o7b2o$o2bo17b2o5bo$b2o18bo$21b3o$36b2o$36b2o$b2o$o2bo$obobo16bobo4b2o5b2o$" +
      "bo2bo17b2o4b2o5b2obo$5bo12bo3bo15bo$2bobo12bobo18bo$18bo16bo2bo$36b2o!",
  },
  {
    name: "R-pentomino",
    kind: "methuselah",
    discoverer: "John Conway",
    note: "Five cells that make a very long story.",
    lifespan: 1103,
    cells: "b2o$2o$bo!",
  },
  {
    name: "Diehard",
    kind: "methuselah",
    note: "Struggles on, then leaves nothing at all.",
    lifespan: 130,
    cells: "6bo$2o$bo3b3o!",
  },
  {
    name: "Acorn",
    kind: "methuselah",
    discoverer: "Charles Corderman",
    note: "Seven cells that grow into hundreds.",
    lifespan: 5206,
    cells: "bo$3bo$2o2b3o!",
  },
  {
    name: "Rabbits",
    kind: "methuselah",
    discoverer: "Andrew Trevorrow",
    note: "Nine cells that multiply as their name says.",
    lifespan: 17331,
    cells: "o3b3o$3o2bo$bo!",
  },
  {
    name: "Puffer 1",
    kind: "puffer",
    discoverer: "Bill Gosper",
    note: "An engine that leaves a tidy trail behind it.",
    period: 128,
    speed: "c/2 orthogonal",
    cells:
      "b3o6bo5bo6b3o$o2bo5b3o3b3o5bo2bo$3bo4b2obo3bob2o4bo$3bo19bo$3bo2bo13bo2bo$" +
      "3bo2b2o11b2o2bo$2bo3b2o11b2o3bo!",
  },
];

/**
 * @param {LibraryPattern} pattern
 * @returns {string} For example "Spaceship, period 4, c/4 diagonal".
 */
export function factsOf({ kind, period, speed, lifespan }) {
  const facts = [
    kind[0].toUpperCase() + kind.slice(1),
    period && `period ${period}`,
    speed,
    lifespan && `lasts ${formatCount(lifespan)} generations`,
  ];
  return facts.filter(Boolean).join(", ");
}

/**
 * The pattern as an RLE file.
 * @param {Pick<LibraryPattern, "name" | "discoverer" | "note" | "cells"> & { rule?: string }} pattern
 */
export function fileOf({ name, discoverer, note, cells, rule = CONWAY }) {
  const author = discoverer ? `#O ${discoverer}\n` : "";
  return `#N ${name}\n${author}#C ${note}\nx = 0, y = 0, rule = ${rule}\n${cells}\n`;
}
