// Runs the soak scenarios one after another, each in a browser of its own, and prints its figures.

import assert from "node:assert/strict";
import { parseArgs } from "node:util";
import { Driver, launchChromium, newProfile, SCREENS } from "../browser/driver.js";
import { dyingWorker, gun, memoryCap } from "./endurance.js";
import { randomUse } from "./random-use.js";
import { savedWorkModel } from "./saved-work-model.js";

const SCENARIOS = {
  "random-use": randomUse,
  "saved-work": savedWorkModel,
  gun,
  "memory-cap": memoryCap,
  "dying-worker": dyingWorker,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: "string", default: "600" },
    seed: { type: "string", default: "1" },
    memory: { type: "string", default: "32" },
  },
});
const settings = Object.fromEntries(
  Object.entries(values).map(([name, text]) => [name, Number(text)]),
);
const names = positionals.length > 0 ? positionals : Object.keys(SCENARIOS);
if (!names.every((name) => name in SCENARIOS) || !Object.values(settings).every((n) => n > 0)) {
  const list = Object.keys(SCENARIOS).join(" ");
  console.error(
    `usage: scripts/soak [--seconds N] [--seed N] [--memory MiB] [SCENARIO...], of: ${list}`,
  );
  process.exit(2);
}

for (const name of names) {
  console.log(name);
  const browser = await launchChromium();
  try {
    const profile = await newProfile(browser, SCREENS.desktop);
    const life = await new Driver(await profile.newPage()).open();
    console.table(await SCENARIOS[name](life, settings));
    assert.deepEqual(life.faults, []);
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  } finally {
    await browser.close();
  }
}
