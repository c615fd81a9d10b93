import assert from "node:assert/strict";
import { until } from "./driver.js";
import { onDesktop } from "./harness.js";

/** Runs in the page. Which parts of one cell of a canvas have a line in the live cells' colour. */
function linesIn(canvas, { row = 0, column = 0, columns = 1 }) {
  const pitch = canvas.width / columns;
  const colour = getComputedStyle(canvas).getPropertyValue("--alive");
  const alive = colour.match(/\w\w/g).map((hex) => parseInt(hex, 16));
  const parts = { top: [0.45, 0], left: [0, 0.45], diagonal: [0.2, 0.2] };
  return Object.keys(parts).filter((part) => {
    const [x, y] = parts[part];
    const place = [column + x, row + y, 0.15, 0.15].map((share) => Math.round(share * pitch));
    const { data } = canvas.getContext("2d").getImageData(...place);
    return data.some((_, at) => at % 4 === 0 && alive.every((value, i) => data[at + i] === value));
  });
}

onDesktop("each cause of death has a shape of its own, as in the legend", async (life) => {
  const { page } = life;
  // Under this rule the lone cell has too few neighbours, the block's middle too many, its sides
  // (five) survive, and its corners (three) match nothing.
  await life.upload("fates.rle", "x = 5, y = 3, rule = B3/S25:P5,3\n3obo$3o$3o!");
  await life.openTab("Learn");
  await life.field("Show why cells live and die").check();
  await page.locator("#teaching-marks").waitFor();
  await life.settle();
  for (const [name, row, column, lines] of [
    ["Under-population", 0, 4, ["top", "left"]],
    ["Overcrowding", 1, 1, ["diagonal"]],
    ["No match", 0, 0, ["top"]],
  ]) {
    const cell = { row, column, columns: 5 };
    assert.deepEqual(await page.locator("#teaching-marks").evaluate(linesIn, cell), lines, name);
    const sign = page.locator("#fates li", { hasText: name }).locator(".sign");
    assert.deepEqual(await sign.evaluate(linesIn, {}), lines, name);
  }
});

onDesktop("teaching numbers are at least 14 px, or are left out with a note", async (life) => {
  const { page } = life;
  await life.openTab("Learn");
  await life.field("Show why cells live and die").check();
  await page.evaluate(() => {
    window.sizes = [];
    CanvasRenderingContext2D.prototype.fillText = function () {
      if (this.canvas.id === "teaching-marks") window.sizes.push(this.font.match(/([\d.]+)px/)[1]);
    };
  });
  const note = () => page.locator("#teaching-note").textContent();
  const sizes = () => page.evaluate(() => window.sizes.splice(0).map(Number));
  const { height } = await page.locator("#room").boundingBox();
  const showCellsOf = (pixels) =>
    life.upload(
      `${pixels}.rle`,
      `x = 1, y = 1, rule = B3/S23:P9,${Math.floor(height / pixels)}\no!`,
    );

  await showCellsOf(18);
  assert.equal(Math.min(...(await sizes())), 14);
  assert.match(await note(), /each number counts/);

  await showCellsOf(12);
  await until(note, /too small for numbers/);
  await sizes();
  await life.stroke([2, 0]);
  await until(life.liveCount, "2");
  assert.deepEqual(await sizes(), []);
});
