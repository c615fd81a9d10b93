import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, scratchFolder } from "../support/scratch.js";

const PROJECT = {
  "engine/core/conway.hpp": "#include <vector>",
  "engine/kernel/kernel.hpp": "",
  "engine/kernel/step.hpp": '#include <wasm_simd128.h>\n#include "core/conway.hpp"',
  "engine/universe/universe.hpp": '#include "kernel/kernel.hpp"',
  "engine/analysis/verdict.hpp": '#include "universe/universe.hpp"',
  "engine/game/game.hpp": '#include "analysis/verdict.hpp"',
  "bindings/module.cpp": '#include <emscripten/bind.h>\n#include "game/game.hpp"',
  "bindings/cli/main.js": 'import fs from "node:fs";\nimport "../engine.js";',
  "web/worker/main.js": 'import { createEngine } from "../../bindings/engine.js";',
  "web/worker/session.js": 'import "../shared/protocol.js";',
  "web/page/client.js": '/** @import { Requests } from "../worker/session.js" */',
  "tests/support/oracle.hpp": "",
};

function checkLayers(extraFiles) {
  const args = [
    join(ROOT, "scripts/check-layers.js"),
    scratchFolder({ ...PROJECT, ...extraFiles }),
  ];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  return { status, stderr };
}

test("accepts dependencies that point down", () => {
  assert.deepEqual(checkLayers({}), { status: 0, stderr: "" });
});

for (const [file, line, name] of [
  ["engine/core/a.cpp", '#include "%"', "game/game.hpp"],
  ["engine/core/a.cpp", "#  include <%>", "game/game.hpp"],
  ["engine/core/a.cpp", '#include "%"', "../kernel/step.hpp"],
  ["engine/formats/a.cpp", '#include "%"', "universe/universe.hpp"],
  ["engine/universe/a.cpp", '#include "%"', "analysis/verdict.hpp"],
  ["engine/analysis/a.cpp", '#include "%"', "game/game.hpp"],
  ["engine/game/a.cpp", '#include "%"', "support/oracle.hpp"],
  ["engine/game/a.cpp", "#include <%>", "emscripten/bind.h"],
  ["engine/game/a.cpp", "#include <%>", "chrono"],
  ["engine/game/a.cpp", "#include <%>", "format"],
  ["engine/tree/a.cpp", "#include <%>", "wasm_simd128.h"],
  ["engine/universe/a.cpp", '#include "%"', "kernel/step.hpp"],
  ["bindings/a.js", 'export { a } from "%";', "../web/worker/main.js"],
  ["bindings/a.js", 'await import("%");', "./cli/main.js"],
  ["bindings/a.js", '/** @import { A } from "%" */', "../web/shared/a.js"],
  ["bindings/a.js", 'import fs from "%";', "node:fs"],
  ["bindings/cli/a.js", 'import "%";', "../../web/shared/protocol.js"],
  ["web/page/a.js", 'import "%";', "../../bindings/cli/main.js"],
  ["web/page/a.js", 'import { createEngine } from "%";', "../../bindings/engine.js"],
  ["web/page/a.js", 'import { createSession } from "%";', "../worker/session.js"],
  ["web/worker/a.js", 'import "%";', "../page/client.js"],
  ["web/shared/a.js", 'import "%";', "../page/client.js"],
  ["web/shared/a.js", 'import "%";', "../worker/session.js"],
  ["web/shared/a.js", 'import { createEngine } from "%";', "../../bindings/engine.js"],
]) {
  test(`refuses ${line.replace("%", name)} in ${file}`, () => {
    const stderr = `${file}:2: may not depend on ${name}\n`;
    assert.deepEqual(checkLayers({ [file]: `\n${line.replace("%", name)}` }), {
      status: 1,
      stderr,
    });
  });
}

test("refuses a folder that has no place in the order", () => {
  const stderr = "engine/util/a.hpp: is in no layer\n";
  assert.deepEqual(checkLayers({ "engine/util/a.hpp": "" }), { status: 1, stderr });
});
