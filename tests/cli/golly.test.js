// What `life` writes, Golly's bgolly reads as the same cells, unless a warning says that it will not.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { life } from "../support/command.js";
import { scratchFolder } from "../support/scratch.js";

// Golly has no reader for generation files.
const FORMATS = ["rle", "cells", "life105", "life106", "mc"];
const WITH_POSITION = FORMATS.filter((format) => format !== "cells");

const rle = (runs, { above = "", rule = "B3/S23" } = {}) =>
  `${above}\nx = 0, y = 0, rule = ${rule}\n${runs}!\n`;
const ROWS = "bo$2bo$3o3$70b3o$100o2$o150bo70$2o";

const SAMPLES = {
  "a named pattern": { text: rle(ROWS, { above: "#CXRLE Pos=-70,9 Gen=5\n#N A\n#O B\n#C C" }) },
  "another rule": { text: rle(ROWS, { rule: "B2-a/S12" }) },
  "a torus": { text: rle("bo$2bo$3o", { rule: "B36/S23:T9,6" }) },
  "long remarks": {
    text: rle(ROWS, { above: `#N ${"o".repeat(25_000)}\n#C ${"3o$ *O* ".repeat(6000)}` }),
  },
  "the longest row of plaintext": { text: rle("o9898bo$o") },
  "a longer row": { text: rle("o30000bo$o"), warnsIn: ["cells"] },
  "the farthest cells of 32 bits": {
    text: rle("3o$o", { above: "#CXRLE Pos=999999998,-1000000000" }),
  },
  "cells past 32 bits": {
    text: rle("3o$o", { above: `#CXRLE Pos=${2 ** 40},0` }),
    warnsIn: ["rle", "life105", "life106"],
  },
};

function run(cwd, args, program) {
  const result = life(args, { cwd, program });
  assert.equal(result.status, 0, result.stderr);
  return result;
}

/** A file's runs of cells, with their position if the format has one. */
function cellsIn(cwd, file, format) {
  const { stdout } = run(cwd, ["run", file, "--steps", "0", "--format", "rle"]);
  const position = WITH_POSITION.includes(format) ? stdout.match(/Pos=\S+/)[0] : "";
  return { position, runs: stdout.replace(/^[#x].*\n/gm, "") };
}

for (const [name, { text, warnsIn = [] }] of Object.entries(SAMPLES)) {
  test(`bgolly reads ${name} in each format, or saving warns`, () => {
    const cwd = scratchFolder({ "start.rle": text });
    const expected = cellsIn(cwd, "start.rle", "rle");
    for (const format of FORMATS) {
      const save = ["run", "start.rle", "--steps", "0", "--format", format, "-o", "ours"];
      const warns = /Golly/.test(run(cwd, save).stderr);
      assert.equal(warns, warnsIn.includes(format), format);
      if (warns) continue;
      const theirs = `${format}.mc`;
      run(cwd, ["-a", "HashLife", "-m", "0", "-o", theirs, "ours"], "bgolly");
      const { position, runs } = cellsIn(cwd, theirs, format);
      assert.equal(runs, expected.runs, format);
      if (position) assert.equal(position, expected.position, format);
    }
  });
}

test("a macrocell file with bgolly's timeline opens at its last frame, with no warning", () => {
  const cwd = scratchFolder({ "start.rle": rle("bo$2bo$3o") });
  run(cwd, ["-a", "HashLife", "-m", "8", "-i", "4", "-t", "-o", "t.mc", "start.rle"], "bgolly");
  assert.match(readFileSync(join(cwd, "t.mc"), "utf8"), /^#FRAMES 3/m);
  const { stdout, stderr } = run(cwd, ["run", "t.mc", "--steps", "0", "--format", "rle"]);
  assert.equal(stderr, "");
  assert.equal(stdout, "#CXRLE Pos=2,2 Gen=8\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
});
