import assert from "node:assert/strict";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cachePath, compileCommand } from "../../bindings/cli/code-cache.js";
import { life } from "../support/command.js";
import { GENERATION_3, GENERATION_4 } from "../support/samples.js";
import { ROOT, scratchFolder } from "../support/scratch.js";

test("V8 accepts the code cache that the build made", () => {
  assert.equal(compileCommand(join(ROOT, "dist")).cachedDataRejected, false);
});

test("the command runs with a spoilt code cache, and with none", () => {
  const cwd = scratchFolder({ "in.txt": GENERATION_3 });
  for (const path of ["life.cjs", "command"]) {
    cpSync(join(ROOT, "dist", path), join(cwd, path), { recursive: true });
  }
  for (const spoil of [(path) => writeFileSync(path, "spoilt"), rmSync]) {
    spoil(cachePath(cwd));
    const outcome = life(["life.cjs", "run", "in.txt"], { cwd, program: process.execPath });
    assert.deepEqual(outcome, { status: 0, stdout: GENERATION_4, stderr: "" });
  }
});
