// What a generation of a full board costs under other rules, beside Conway's, and soups under Hensel
// rules beside bgolly.

import { updatesPerSecond } from "./full-board.js";
import { soupFile } from "./soup-file.js";
import { startTable } from "./table.js";

const SIDE = 2048;
const RULES = ["B36/S23", "B3678/S34678", "B1357/S1357", "B3/S2-i34q", "B2-a/S12"];
const HENSEL_SOUPS = [
  { side: 4096, generations: 1000, rule: "B3/S2-i34q" },
  { side: 3000, generations: 20_000, rule: "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e" },
  { side: 256, generations: 3000, rule: "B2cek3aijn4ciqw5ry/S1c2ak3-jq4ert5ck6a" },
];

const printRow = startTable({ rule: 12, "billion updates a second": 0, "time, Conway's as 1": 0 });
const conway = await updatesPerSecond(SIDE);
printRow("B3/S23", (conway / 1e9).toFixed(1), "1");
for (const rule of RULES) {
  const speed = await updatesPerSecond(SIDE, rule);
  printRow(rule, (speed / 1e9).toFixed(1), (conway / speed).toFixed(2));
}

console.log();
// It starts its own table as it loads.
const { race } = await import("./race.js");
for (const { side, generations, rule } of HENSEL_SOUPS) {
  const name = `${side} soup, ${rule.length > 18 ? `${rule.slice(0, 16)}…` : rule}`;
  race(name, await soupFile(side, { rule }), generations, "QuickLife");
}
