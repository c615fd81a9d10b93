// The `life` command beside Golly's bgolly, which runs the better of its algorithms for each row.

import { join } from "node:path";
import { fastest, runGolly, runLife } from "./contenders.js";
import { soupFile } from "./soup-file.js";
import { startTable } from "./table.js";

const ROUNDS = 3;
const PATTERNS = process.env.LIFE_GOLLY_PATTERNS ?? "/usr/share/golly/Patterns";

const printRow = startTable({
  workload: 30,
  generations: 0,
  "life, s": 0,
  "bgolly, s": 0,
  "times as fast": 0,
  "life, MiB": 0,
  "bgolly, MiB": 0,
});

/**
 * Runs both programs by turns, prints a row, and gives how many times as fast ours was.
 * @param {string} name
 * @param {string} file
 * @param {number} generations
 * @param {string} algorithm
 * @param {string} [fileToTime] A file to time bgolly on instead; `file` still gives the population.
 */
function race(name, file, generations, algorithm, fileToTime = file) {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: runLife(file, generations),
    theirs: runGolly(fileToTime, generations, algorithm),
  }));
  const ours = fastest(rounds.map((round) => round.ours));
  const theirs = fastest(rounds.map((round) => round.theirs));
  const { result: population } =
    file === fileToTime ? theirs : runGolly(file, generations, algorithm);
  if (rounds.some((round) => round.ours.result !== population)) {
    throw new Error(`${name}: the population is not bgolly's ${population}`);
  }
  const ratio = theirs.seconds / ours.seconds;
  printRow(
    name,
    algorithm === "HashLife" ? `2^${Math.log2(generations)}` : generations.toLocaleString("en"),
    ours.seconds.toFixed(2),
    theirs.seconds.toFixed(2),
    ratio.toFixed(1),
    ours.mebibytes.toFixed(0),
    theirs.mebibytes.toFixed(0),
  );
  return ratio;
}

/**
 * @param {string} path Within Golly's collection.
 * @param {number} exponent
 */
function raceHashLife(path, exponent) {
  return race(path.replace(/.*\//, ""), join(PATTERNS, path), 2 ** exponent, "HashLife");
}

const largeSoup = await soupFile(4096);
const onThePlane = [
  race("4096 x 4096 soup", largeSoup, 1000, "QuickLife"),
  race("2048 x 2048 soup", await soupFile(2048), 30_000, "QuickLife"),
  raceHashLife("HashLife/metacatacryst.mc", 32),
  raceHashLife("HashLife/metapixel-p216-gun.mc.gz", 20),
  raceHashLife("Life/Signal-Circuitry/Turing-Machine-3-state.rle", 20),
  raceHashLife("Life/Breeders/switch-engine-ping-pong.rle", 24),
];
const mean = onThePlane.reduce((product, ratio) => product * ratio) ** (1 / onThePlane.length);
printRow("geometric mean of these six", "", "", "", mean.toFixed(1));

// bgolly is far slower on a board than on the plane, so its time on the plane is the one to beat.
for (const edges of /** @type {const} */ (["dead", "wrap"])) {
  race(
    `4096 x 4096 soup, edges ${edges}`,
    await soupFile(4096, { edges }),
    1000,
    "QuickLife",
    largeSoup,
  );
}
for (const rule of ["B36/S23", "B3/S2-i34q"]) {
  race(`4096 x 4096 soup, ${rule}`, await soupFile(4096, { rule }), 1000, "QuickLife");
}
console.log("\nEvery population agrees with bgolly's.");
