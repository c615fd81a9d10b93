// The verdict as the page words it, from the worker's logic over the real engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "../../bindings/engine.js";
import { SPEEDS } from "../../web/page/content/speeds.js";
import { describeVerdict } from "../../web/page/text/sentences.js";
import { createSession } from "../../web/worker/session.js";
import { ENDLESS, GLIDER } from "../support/samples.js";

const REQUEST = { area: { width: 40, height: 30 }, pointed: null, heldAt: null };
/** Longer than the shortest interval of a run, so that a fast game is always late. */
const FRAME_MS = 17;

/** `clock.time` passes only when a test says so. */
async function start(t, text) {
  const engine = await createEngine();
  t.after(engine.dispose);
  const clock = { time: 0 };
  const { requests, work } = createSession(engine, assert.ok, () => clock.time);
  await requests.open(text, "");
  const verdict = () => describeVerdict(requests.frame(REQUEST));
  function verdictAtRest() {
    while (work() !== null);
    return verdict();
  }
  return { engine, clock, requests, work, verdict, verdictAtRest };
}

const CHANGES = {
  "a resize": (engine) => engine.reshape("dead", { rows: 9, columns: 9 }),
  "new edges": (engine) => engine.reshape("wrap", null),
  "a new rule": (engine) => engine.setRule("B36/S23"),
  "saving and opening": (engine) =>
    engine.open(new TextDecoder().decode(engine.save("rle").text), "", () => {}),
};

for (const [name, change] of Object.entries(CHANGES)) {
  test(`after ${name}, an ending that came before is given no generation`, async (t) => {
    for (const [cells, before, after] of [
      ["o!", "Died out at generation 1", ""],
      ["2o$o!", "Still life since generation 1", "Still life"],
    ]) {
      const game = await start(t, `x = 2, y = 2, rule = B3/S23:P8,8\n${cells}`);
      game.requests.goTo(50n);
      assert.equal(game.verdictAtRest(), before);
      change(game.engine);
      assert.equal(game.verdictAtRest(), after);
    }
  });
}

test("a blank board has no verdict, however far it has run", async (t) => {
  const game = await start(t, "x = 0, y = 0\n!");
  assert.equal(game.verdictAtRest(), "");
  game.requests.goTo(50n);
  assert.equal(game.verdictAtRest(), "");
});

test("a verdict comes at every speed, to a game that is always late", async (t) => {
  for (const speed of SPEEDS) {
    const { clock, requests, work, verdict } = await start(t, GLIDER);
    requests.play(speed);
    clock.time += 1000;
    for (let frame = 0; frame < 200 && verdict() === ""; frame++) {
      clock.time += FRAME_MS;
      work();
    }
    assert.equal(verdict(), "Spaceship, period 4, c/4 diagonal", `at ${speed}`);
  }
});

test("the search gets a tenth of a busy game's time, and keeps no message waiting long", async (t) => {
  const { engine, clock, requests, work } = await start(t, ENDLESS);
  const spent = { seek: 0, searchVerdict: 0 };
  for (const [method, answer] of [
    ["seek", false],
    ["searchVerdict", true],
  ]) {
    t.mock.method(engine, method, (...args) => {
      spent[method] += args.at(-1);
      clock.time += args.at(-1);
      return answer;
    });
  }
  requests.play(Infinity);
  clock.time += 100;
  let longest = 0;
  for (let slice = 0; slice < 1000; slice++) {
    const before = clock.time;
    work();
    longest = Math.max(longest, clock.time - before);
  }
  const share = spent.searchVerdict / (spent.searchVerdict + spent.seek);
  assert.ok(share > 0.08 && share <= 0.1, `${share}`);
  assert.ok(longest <= FRAME_MS, `${longest}`);
});
