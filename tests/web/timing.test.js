// What the page does by the clock, over the real engine and with time turned by hand.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "../../bindings/engine.js";
import { FramePump } from "../../web/page/client/frame-pump.js";
import { createPageStore } from "../../web/page/state/page-state.js";
import { createSession } from "../../web/worker/session.js";
import { BLINKER } from "../support/samples.js";

const TICK_MS = 10;

globalThis.requestAnimationFrame = (callback) => setTimeout(callback, 16);
globalThis.cancelAnimationFrame = (timer) => clearTimeout(timer);

async function start(t, state) {
  const engine = await createEngine();
  t.after(engine.dispose);
  let time = 0;
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(performance, "now", () => time);
  const { requests, work } = createSession(engine, assert.ok, () => time);
  await requests.open(BLINKER, "");

  const store = createPageStore();
  const game = {
    frame: async (request) => requests.frame(request),
  };
  const pump = new FramePump(game, store, assert.ifError);
  store.set({ isReady: true, isRunning: false, area: { width: 200, height: 200 }, ...state });

  async function pass(milliseconds) {
    for (const end = time + milliseconds; time < end;) {
      await new Promise(setImmediate);
      time += TICK_MS;
      work();
      t.mock.timers.tick(TICK_MS);
    }
  }

  await pass(TICK_MS);
  return { requests, store, pump, pass };
}

/** How many frames a game at 60 generations a second shows in two seconds. */
async function framesShown(t, prefersCalm) {
  const { requests, store, pump, pass } = await start(t, {
    prefersCalm,
    isRunning: true,
    speed: 60,
  });
  const frames = new Set();
  requests.play(60);
  await pump.refresh();
  store.watch(["frame"], ({ frame }) => frames.add(frame));
  await pass(2010);
  return frames.size - 1;
}

test("a fast run is shown at the screen's pace", async (t) => {
  assert.ok((await framesShown(t, false)) > 60);
});

test("with reduced motion it is shown twice a second", async (t) => {
  assert.equal(await framesShown(t, true), 4);
});

test("a frame that is on its way when Pause is pressed is not shown", async (t) => {
  const { requests, store, pump, pass } = await start(t, { isRunning: true });
  const generations = new Set();
  store.watch(["frame"], ({ frame }) => generations.add(frame.status.generation));
  requests.goTo(1n);
  pump.refresh();
  store.set({ isRunning: false });
  requests.goTo(0n);
  await pass(100);
  assert.deepEqual([...generations], [0n]);
});
