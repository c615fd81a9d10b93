import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "conway-life";
import { defaultMemoryLimit } from "../../bindings/memory-limit.js";
import { life } from "../support/command.js";
import { EXPLOSION } from "../support/samples.js";
import { ROOT } from "../support/scratch.js";

const ANDROID = "Mozilla/5.0 (Linux; Android 10; K) Chrome/130.0.0.0 Mobile Safari/537.36";
const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile/15E148 Safari/604.1";
const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.0 Safari/605.1.15";
const WINDOWS = "Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/130.0.0.0 Safari/537.36";

/** What `work(open, input)` gives in a process whose WASM memory cannot grow past 37.5 MiB. */
function onSmallDevice(work, input) {
  const source = `import { open } from "conway-life";
    console.log(JSON.stringify(await (${work})(open, ${JSON.stringify(input)})));`;
  const args = ["--wasm-max-mem-pages=600", "--input-type=module", "--eval", source];
  const { stdout, stderr } = life(args, { cwd: ROOT, program: process.execPath });
  assert.equal(stderr, "");
  return JSON.parse(stdout);
}

/** Asserts that `saved` is `pattern` at that generation, as a game with ample memory has it. */
async function assertIsGeneration(saved, pattern, generation) {
  const [actual, expected] = [await open(saved), await open(pattern)];
  await expected.advance(generation);
  assert.ok(actual.save("mc").text === expected.save("mc").text, `generation ${generation}`);
}

test("the default limit suits the device", () => {
  for (const [device, mebibytes] of [
    [undefined, 1024],
    [{ userAgent: WINDOWS, deviceMemory: 32, maxTouchPoints: 10 }, 1024],
    [{ userAgent: WINDOWS, deviceMemory: 4 }, 512],
    [{ userAgent: MAC, maxTouchPoints: 0 }, 1024],
    [{ userAgent: MAC, maxTouchPoints: 5 }, 256],
    [{ userAgent: IPHONE }, 256],
    [{ userAgent: ANDROID, deviceMemory: 8 }, 512],
    [{ userAgent: ANDROID, deviceMemory: 1 }, 128],
  ]) {
    assert.equal(defaultMemoryLimit(device), mebibytes * 2 ** 20, JSON.stringify(device));
  }
});

for (const [where, pattern] of Object.entries({
  "the plane": EXPLOSION,
  "a board": EXPLOSION.replace("B2/S", "B2/S:P16000,16000"),
})) {
  test(`refused memory stops a game on ${where} at a generation that can be saved`, async () => {
    const { message, reached, saved } = onSmallDevice(async (open, pattern) => {
      const game = await open(pattern);
      const reached = [];
      const onProgress = (generation) => reached.push(Number(generation));
      const { message } = await game.advance(1e9, { onProgress }).catch((error) => error);
      onProgress(game.generation);
      return { message, reached, saved: game.save("mc").text };
    }, pattern);
    const generation = reached.at(-1);
    assert.match(message, RegExp(`^stopped at generation ${generation}: .*device's memory limit`));
    assert.ok(generation > 500);
    assert.equal(generation, Math.max(...reached));
    await assertIsGeneration(saved, pattern, generation);
  });
}

test("refused memory makes HashLife collect, and it arrives all the same", async () => {
  // Two explosions, too far apart for tiles.
  const pattern = `x = 0, y = 0, rule = B2/S\n2o$3bo$obo$b2o${10n ** 30n}$2o$3bo$obo$b2o!`;
  const saved = onSmallDevice(async (open, pattern) => {
    const game = await open(pattern);
    await game.advance(900);
    return game.save("mc").text;
  }, pattern);
  await assertIsGeneration(saved, pattern, 900);
});

test("a game whose spare memory has gone to other games still names its generation", async () => {
  // Which allocation fails depends on how much is left, and a comment's length changes that.
  for (const length of [0, 60_000, 90_000, 240_000, 300_000]) {
    const { refusal, message, generation, saved } = onSmallDevice(
      async (open, [length, pattern]) => {
        const game = await open(`#C ${"x".repeat(length)}\n${pattern}`);
        const others = [];
        let refusal;
        while (!refusal)
          others.push(await open("o!").catch((error) => void (refusal = error.message ?? "none")));
        const { message } = await game.advance(1e9).catch((error) => error);
        for (const other of others) other?.dispose();
        const saved = game.save("mc").text.replace(/^#C.*\n/gm, "");
        return { refusal, message, generation: Number(game.generation), saved };
      },
      [length, EXPLOSION],
    );
    assert.match(refusal, /this device/);
    assert.match(message, RegExp(`^stopped at generation ${generation}: .*this device`));
    await assertIsGeneration(saved, EXPLOSION, generation);
  }
});
