// Twisted grids and strips, and the hexagonal rules' slanted rows.

import assert from "node:assert/strict";
import { until } from "./driver.js";
import { onBothScreens } from "./harness.js";

/** Runs in the page. For each wall's arrow: its heads, its direction, and its place along the wall. */
function readArrows() {
  const board = document.querySelector("#board").getBoundingClientRect();
  return [...document.querySelectorAll("#room .join")].map((arrow) => {
    const { x, y, width, height } = arrow.getBoundingClientRect();
    const isUpright = arrow.matches(".left, .right");
    const along = isUpright
      ? (y + height / 2 - board.y) / board.height
      : (x + width / 2 - board.x) / board.width;
    const head = (isUpright ? "v^" : "><")[Number(getComputedStyle(arrow).scale === "-1")];
    return `${head.repeat(Math.round(Math.max(width, height) / 16))} ${along.toFixed(1)}`;
  });
}

onBothScreens(
  "grids are chosen, typed, resized and drawn on, and show their joins",
  async (life) => {
    const arrows = () => life.page.evaluate(readArrows);
    const grid = () => life.field("Grid").inputValue();
    await life.upload("blinker.rle", "x = 3, y = 1, rule = B3/S23:P10,6\n3o!");
    assert.deepEqual(await arrows(), []);

    await life.openTab("Setup");
    await life.field("Edges").selectOption("One twist (Klein bottle)");
    await until(arrows, ["> 0.5", "< 0.5", "vv 0.5", "vv 0.5"]);
    await life.field("Edges").selectOption("Folded (sphere)");
    await until(arrows, ["> 0.5", ">> 0.5", "v 0.5", "vv 0.5"]);
    await life.enter("Rows", 12);
    await until(() => life.field("Columns").inputValue(), "12");

    // Under Golly's shift of 4, what leaves by the top comes in four cells further left.
    await life.enter("Grid", "T10+4,6");
    await until(arrows, ["> 0.7", "> 0.3", "vv 0.5", "vv 0.5"]);
    await life.enter("Grid", "X9");
    await until(life.alert, /Expected a grid/);
    await until(grid, "T10+4,6");
    await life.enter("Grid", "P1,1");
    await until(life.status, /did not fit/);
    await life.press("Undo the cut");
    await until(grid, "T10+4,6");

    await life.enter("Grid", "P0,5");
    await until(() => life.field("Columns").isDisabled());
    assert.equal(await life.field("Edges").inputValue(), "");
    await life.closePanel();
    await life.page.locator("#room").focus();
    await life.keys("d", ...Array(9).fill("ArrowUp"), "d");
    await until(life.liveCount, "4");
    const rows = await life.rows();
    assert.deepEqual([rows.length, rows[0].includes("*")], [5, true]);
  },
);
