import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/scratch.js";

// Safari's workers have 512 KB.
test("the deepest universe can be run, drawn, saved and edited on a stack of 80 KB", () => {
  const args = ["--stack-size=80", join(ROOT, "tests/api/deep-universe.js")];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  assert.equal(status, 0, stderr);
});
