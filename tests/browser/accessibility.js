import assert from "node:assert/strict";
import axe from "axe-core";

const violationsOn = (page) =>
  page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
  });

/** The controls in sight that a finger would find too small. A checkbox's label is its target. */
const smallTargetsOn = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("button, input, select, summary")]
      .filter((control) => control.checkVisibility())
      .map((control) => (control.type === "checkbox" ? control.labels[0] : control))
      .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
      .map((control) => control.id || control.textContent),
  );

/** Fails if axe finds anything in the page as it is now, or a target is under 44 px. */
export async function assertAccessible(life, state) {
  await life.settle();
  if (await life.page.evaluate(() => !window.axe)) await life.page.evaluate(axe.source);
  assert.deepEqual(await violationsOn(life.page), [], state);
  assert.deepEqual(await smallTargetsOn(life.page), [], state);
}
