// The command where the system gives it less memory than it asks for.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { test } from "node:test";
import { LIFE, life, shell } from "../support/command.js";
import { BAD_RLE, ENDLESS, EXPLOSION, GENERATION_3, GENERATION_4 } from "../support/samples.js";
import { ROOT, scratchFolder } from "../support/scratch.js";

const ULIMIT = "ulimit -v 8000000";
const cwd = scratchFolder({
  "in.txt": GENERATION_3,
  "bad.rle": BAD_RLE,
  "endless.rle": ENDLESS,
  "explosion.rle": EXPLOSION,
});

/** Where WASM's memory cannot grow past this many pages of 64 KiB. */
function lifeWithin(pages, line) {
  const args = [`--wasm-max-mem-pages=${pages}`, join(ROOT, "dist/life.cjs"), ...line.split(" ")];
  return life(args, { cwd, program: process.execPath });
}

test("under ulimit -v it runs, with its input, errors and status", () => {
  const outcome = shell(`${ULIMIT}; "$0" run - <in.txt && "$0" run <(cat in.txt)`, { cwd });
  assert.deepEqual(outcome, { status: 0, stdout: GENERATION_4.repeat(2), stderr: "" });
  assert.deepEqual(
    shell(`${ULIMIT}; "$0" run bad.rle`, { cwd }),
    life(["run", "bad.rle"], { cwd }),
  );
});

test("under ulimit -v a signal ends all of it", { timeout: 60_000 }, async () => {
  const line = `${ULIMIT}; exec "$0" info in.txt endless.rle --steps 1e12`;
  const command = spawn("bash", ["-c", line, LIFE], { cwd });
  await once(command.stdout, "data");
  command.kill("SIGTERM");
  // This waits for every process that holds the pipes.
  assert.deepEqual(await once(command, "close"), [null, "SIGTERM"]);
});

test("with no room for the engine, it names the limit", () => {
  const { status, stderr } = lifeWithin(100, "run in.txt");
  assert.equal(status, 1);
  assert.match(stderr, /^life: .*cannot reserve its memory.*ulimit -v.*\n$/);
});

test("when the device refuses more memory, it says how far it got", () => {
  const { status, stderr } = lifeWithin(600, "run explosion.rle --steps 1e9");
  assert.equal(status, 1);
  assert.match(stderr, /^explosion\.rle: stopped at generation \d+: .*device's memory limit/);
});
