import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { startServer } from "../support/command.js";
import { GENERATION_3, GENERATION_4 } from "../support/samples.js";
import { scratchFolder } from "../support/scratch.js";
import { liveCellsIn, PAGE_ADDRESS, readMoment, SCREENS, until } from "./driver.js";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.LIFE_FIREFOX,
  defaultViewport: SCREENS.desktop.viewport,
  timeout: 120_000,
});
after(() => browser.close());

async function smokeTest(address) {
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const moment = () => page.evaluate(readMoment);
  await page.goto(address);

  const running = await until(moment, ({ iteration }) => iteration >= 2);
  assert.ok(running.liveCount > 0);
  assert.equal(Number(running.liveCount), liveCellsIn(running.rows));

  await page.click("#play");
  const pausedAt = Number((await moment()).iteration);
  await page.click("#step");
  await until(moment, ({ iteration }) => Number(iteration) === pausedAt + 1);
  await page.click("#reset");
  await until(moment, ({ iteration }) => iteration === "0");

  const folder = scratchFolder({ "example.txt": GENERATION_3 });
  await (await page.$("#upload")).uploadFile(join(folder, "example.txt"));
  await until(moment, ({ iteration, nextText }) => iteration === "3" && nextText === GENERATION_4);
  await page.click("#step");
  await until(moment, ({ iteration, liveCount }) => iteration === "4" && liveCount === "4");
  await page.click("#reset");
  await until(moment, ({ iteration, liveCount }) => iteration === "3" && liveCount === "3");

  assert.deepEqual(faults, []);
  await page.close();
}

test("Firefox plays, pauses, steps, resets and uploads, from a file", () =>
  smokeTest(PAGE_ADDRESS));

test("Firefox does the same from a server", async (t) => {
  await smokeTest((await startServer(t, ["--port", "0"])).href);
});
