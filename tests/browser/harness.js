import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Driver, launchChromium, newProfile, SCREENS } from "./driver.js";

/** Ends a test that would wait for ever. */
const LONGEST_TEST_MS = 300_000;

const browser = await launchChromium();
after(() => browser.close());

/**
 * A test that gets a freshly opened page, and fails on any error that the page leaves uncaught.
 * `prepare` runs in the page before its own script; `address` replaces the built file's.
 */
export function pageTest(name, { prepare, address, ...options }, body) {
  test(name, { timeout: LONGEST_TEST_MS }, async (t) => {
    const profile = await newProfile(browser, { ...SCREENS.desktop, ...options });
    t.after(() => profile.close());
    if (prepare) await profile.addInitScript(prepare);
    const life = new Driver(await profile.newPage());
    if (address !== null) await life.open(address);
    await body(life, t);
    assert.deepEqual(life.faults, []);
  });
}

export const onDesktop = (name, body) => pageTest(name, {}, body);
export const onPhone = (name, body) => pageTest(name, SCREENS.phone, body);

export function onBothScreens(name, body) {
  for (const [screen, options] of Object.entries(SCREENS)) {
    pageTest(`${name} (${screen})`, options, body);
  }
}
