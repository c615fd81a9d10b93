import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { startServer } from "../support/command.js";
import { PAGE_ADDRESS, SCREENS } from "./driver.js";
import { doMainJob, findControl } from "./main-job.js";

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
  const control = (name) => page.evaluateHandle(findControl, name);
  await page.goto(address);
  await doMainJob({
    evaluate: (...call) => page.evaluate(...call),
    press: async (name) => (await control(name)).click(),
    upload: async (label, path) => (await control(label)).uploadFile(path),
  });
  assert.deepEqual(faults, []);
  await page.close();
}

test("Firefox does the main job from a file", () => smokeTest(PAGE_ADDRESS));

test("Firefox does the same from a server", async (t) => {
  await smokeTest((await startServer(t, ["--port", "0"])).href);
});
