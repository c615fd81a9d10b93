import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { writeFiles } from "../support/scratch.js";
import { CHANNEL, CONDA, emscripten, machine } from "./machine.js";

const WHICH = "use_emscripten; command -v emcc";
const FROM_CONDA = "~/life/.toolchain/emscripten/lib/emscripten-4.0.9/emcc";
const FROM_EMSDK = "~/life/.toolchain/emsdk/upstream/emcc";
const EMSDK_CALLS = ["emsdk install 4.0.9", "emsdk activate 4.0.9"];
const WITH_CONDA = { ...CHANNEL, "bin/micromamba": CONDA };

function assertUses({ printed, calls, stderr }, compiler, expectedCalls) {
  assert.deepEqual({ printed, calls }, { printed: compiler, calls: expectedCalls }, stderr);
}

test("an active Emscripten 4 is used as it is", () => {
  const { run } = machine({ ...WITH_CONDA, ...emscripten("bin", "4.0.20", 124) });
  assertUses(run(WHICH), "~/bin/emcc", []);
});

test("an active Emscripten with conda-forge's binaryen gets a newer one", () => {
  const { run } = machine({ ...WITH_CONDA, ...emscripten("bin", "4.0.9", 117) });
  const outcome = run("use_emscripten; em-config BINARYEN_ROOT");
  assertUses(outcome, "~/life/.toolchain/binaryen", ["conda binaryen"]);
});

for (const conda of ["micromamba", "mamba", "conda"]) {
  test(`${conda} replaces an old Emscripten, once, and says so`, () => {
    const old = emscripten("bin", "3.1.6", 108);
    const { run } = machine({ ...CHANNEL, ...old, [`bin/${conda}`]: CONDA });
    const first = run(WHICH);
    assertUses(first, FROM_CONDA, ["conda emscripten", "conda binaryen"]);
    assert.match(first.stderr, /Installing emscripten=4\.0\.9/);
    assertUses(run(WHICH), FROM_CONDA, []);
  });
}

test("a conda that is not on PATH is found by its variable", () => {
  const { home, run } = machine({ ...CHANNEL, "opt/conda": CONDA });
  assert.equal(run(WHICH, { CONDA_EXE: `${home}/opt/conda` }).printed, FROM_CONDA);
});

test("without conda, emsdk is cloned and installed at the pinned version, once", () => {
  const { run } = machine();
  assertUses(run(WHICH), FROM_EMSDK, EMSDK_CALLS);
  assertUses(run(WHICH), FROM_EMSDK, []);
});

test("emsdk takes over from a conda that fails, which is not tried again", () => {
  const { run } = machine({ "bin/conda": CONDA });
  assertUses(run(WHICH), FROM_EMSDK, ["conda emscripten", ...EMSDK_CALLS]);
  assertUses(run(WHICH), FROM_EMSDK, []);
});

for (const [route, files, compiler, calls] of [
  ["conda", WITH_CONDA, FROM_CONDA, ["conda emscripten", "conda binaryen"]],
  ["emsdk", {}, FROM_EMSDK, EMSDK_CALLS],
]) {
  test(`an interrupted install by ${route} fails, and is begun afresh`, () => {
    const { home, run } = machine(files);
    const interrupted = run(WHICH, { INTERRUPTED: "yes" });
    assert.equal(interrupted.status, 1);
    assert.match(interrupted.stderr, /Emscripten 4 is needed/);

    const leftover = `${compiler.split("/").slice(1, 4).join("/")}/leftover`;
    writeFiles(home, { [leftover]: "" });
    assertUses(run(WHICH), compiler, calls);
    assert.equal(existsSync(join(home, leftover)), false);
  });
}

test("a checkout that was copied elsewhere installs again", () => {
  const { run } = machine();
  const outcome = run(
    `(use_emscripten); cp -R life moved; source moved/scripts/setup.sh; ${WHICH}`,
  );
  assertUses(outcome, FROM_EMSDK.replace("life", "moved"), [...EMSDK_CALLS, ...EMSDK_CALLS]);
});
