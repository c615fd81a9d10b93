// Long jumps: giant machines and scattered gliders, beside bgolly and in the page, and a glider on a
// large torus.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runLife } from "./contenders.js";
import { browser, enter, page, PAGE, timePause } from "./page-driver.js";
import { printRow, race } from "./race.js";
import { startTable } from "./table.js";

const ROOT = join(import.meta.dirname, "../..");
const FOLDER = process.env.LIFE_SPEED_PATTERNS ?? join(ROOT, "../shared/speed");
/** Each file, and its generations. */
const GIANTS = {
  "caterloopillar-c17.mc.gz": 2 ** 12,
  "gemini.mc.gz": 2 ** 17,
  "waterbear.mc.gz": 2 ** 12,
  "half-baked-knightship.mc.gz": 2 ** 23,
  "far-gliders.rle.gz": 2 ** 20,
};
const BEFORE_PAUSE_MS = 300;
const LONGEST_JUMP_MS = 120_000;

/** @param {string} grid */
function timeGlider(grid) {
  const file = join(ROOT, "build/glider.rle");
  mkdirSync(join(file, ".."), { recursive: true });
  writeFileSync(file, `x = 3, y = 3, rule = B3/S23${grid}\nbo$2bo$3o!\n`);
  return runLife(file, 1e8).seconds;
}

/** @param {string} name */
async function openInPage(name) {
  await page.goto(PAGE);
  await page.getByLabel("Upload file").setInputFiles(join(FOLDER, name));
  await page.getByText(`Opened ${name}`).first().waitFor();
}

/** @type {(name: string, generations: number) => Promise<number>} */
async function secondsOfJump(name, generations) {
  await openInPage(name);
  const start = performance.now();
  await enter("Go to generation", generations);
  await page.waitForFunction(
    (digits) =>
      document.querySelector("[data-testid=iteration]")?.textContent?.replace(/\D/g, "") === digits,
    String(generations),
    { polling: 20, timeout: LONGEST_JUMP_MS },
  );
  return (performance.now() - start) / 1000;
}

/** @param {string} name */
async function millisecondsOfPause(name) {
  await openInPage(name);
  await enter("Go to generation", "1e15");
  await page.waitForTimeout(BEFORE_PAUSE_MS);
  return Number(await page.evaluate(timePause));
}

if (existsSync(FOLDER)) {
  const ratios = Object.entries(GIANTS).map(([name, generations]) =>
    race(name, join(FOLDER, name), generations, "HashLife"),
  );
  const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
  printRow("geometric mean", "", "", "", mean.toFixed(2));

  console.log();
  const printJump = startTable({
    "in the page": 30,
    seconds: 0,
    "share of the command's pace": 0,
    "Pause, ms": 0,
  });
  for (const [name, generations] of Object.entries(GIANTS)) {
    const inCommand = runLife(join(FOLDER, name), generations).seconds;
    const seconds = await secondsOfJump(name, generations);
    const pause = await millisecondsOfPause(name);
    printJump(name, seconds.toFixed(2), (inCommand / seconds).toFixed(2), pause.toFixed(0));
  }
} else {
  console.log(`\nThere is no ${FOLDER}, so the giants are left out.`);
}
await browser.close();

console.log();
const printGlider = startTable({ "a glider, 10^8 generations": 0, seconds: 0 });
printGlider("on the plane", timeGlider("").toFixed(2));
printGlider("on a 10,000 x 9,999 torus", timeGlider(":T10000,9999").toFixed(2));
