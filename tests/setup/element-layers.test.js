import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, scratchFolder } from "../support/scratch.js";

const REFUSED = {
  "web/element/page/a.js": "../../worker/runner.js",
  "web/element/page/b.js": "../worker/games.js",
  "web/element/page/c.js": "../../../bindings/engine.js",
  "web/element/page/d.js": "../../../bindings/cli/main.js",
  "web/element/shared/a.js": "../../page/main.js",
  "web/element/worker/a.js": "../../page/platform/dom.js",
  "web/page/a.js": "../element/page/card.js",
};
const ALLOWED = {
  "web/element/page/e.js": "../../page/platform/dom.js",
  "web/element/worker/b.js": "../../worker/runner.js",
  "web/element/worker/c.js": "../../../bindings/engine.js",
};

test("each half of the element keeps to its thread, and the page knows nothing of it", () => {
  const sources = Object.entries({ ...REFUSED, ...ALLOWED }).map(([file, name]) => [
    file,
    `import "${name}";`,
  ]);
  const project = { "engine/core/a.hpp": "", "bindings/a.js": "", ...Object.fromEntries(sources) };
  const args = [join(ROOT, "scripts/check-layers.js"), scratchFolder(project)];
  const { stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  assert.deepEqual(
    stderr.trim().split("\n").sort(),
    Object.entries(REFUSED).map(([file, name]) => `${file}:1: may not depend on ${name}`),
  );
});
