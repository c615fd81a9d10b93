import assert from "node:assert/strict";
import { test } from "node:test";
import { memoryCap } from "../soak/endurance.js";
import { Driver, launchChromium, newProfile, PAGE_ADDRESS, SCREENS } from "./driver.js";
import { pageTest } from "./harness.js";

const onIPad = {
  userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.0 Safari/605.1.15",
  hasTouch: true,
  prepare: () => delete Navigator.prototype.deviceMemory,
};

pageTest("a tablet gets a smaller memory limit, unless the address says", onIPad, async (life) => {
  const limit = async () => (await life.page.workers().at(-1).evaluate("self.name")) / 2 ** 20;
  assert.equal(await limit(), 256);
  await life.open(`${PAGE_ADDRESS}?memory=2048`);
  assert.equal(await limit(), 2048);
});

test("with 37.5 MiB to be had of the 4 GiB declared, the page starts, stops and saves", async (t) => {
  const browser = await launchChromium("--js-flags=--wasm-max-mem-pages=600");
  t.after(() => browser.close());
  const profile = await newProfile(browser, SCREENS.desktop);
  const life = new Driver(await profile.newPage());
  const { iteration, message } = await memoryCap(life, { memory: 1024, patience: 60_000 });
  assert.match(message, /device's memory limit/);
  assert.ok(iteration > 500);
  assert.deepEqual(life.faults, []);
});
