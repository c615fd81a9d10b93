import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ENDLESS, GLIDER } from "../support/samples.js";
import { scratchFolder } from "../support/scratch.js";
import { jsonLines, LIFE, life, onTerminal } from "../support/command.js";

const CONTROLS = "\x1b[2J\x07\x7f\u009b";
const ODD_NAME = `odd${CONTROLS}\r\n.rle`;
const cwd = scratchFolder({
  [ODD_NAME]: GLIDER,
  "comments.rle": `#N a${CONTROLS}\n#O b${CONTROLS}\n#C c${CONTROLS}\n${GLIDER}`,
  "rule.rle": `x = 1, y = 1, rule = ${CONTROLS}\no!`,
  "endless.rle": ENDLESS,
});

test("no control character from a file, a name or an argument is printed raw", () => {
  for (const args of [
    ["run", "comments.rle"],
    ["run", "rule.rle"],
    ["run", `missing${CONTROLS}`],
    ["run", "comments.rle", "--rule", CONTROLS],
    ["run", "comments.rle", `--${CONTROLS}`],
    ["run", "comments.rle", "-o", `${CONTROLS}/out.rle`],
    ["census", "comments.rle", "rule.rle", ODD_NAME],
    ["soup", "--seed", CONTROLS, "--count", "1"],
    ["info", "comments.rle", "rule.rle", ODD_NAME],
    ["info", "comments.rle", "rule.rle", ODD_NAME, "--json"],
  ]) {
    const { stdout, stderr } = life(args, { cwd });
    assert.match(stdout + stderr, /^(\P{Cc}*\n)+$/u, JSON.stringify(args));
  }
});

test("in JSON an odd name is still the argument as given", () => {
  assert.equal(jsonLines(life(["info", "--json", ODD_NAME], { cwd }).stdout)[0].file, ODD_NAME);
});

test("a long run shows progress on a terminal", { timeout: 60_000 }, async (t) => {
  const terminal = onTerminal(t, "info endless.rle --steps 1e30", cwd);
  const [shown] = await once(terminal.stdout, "data");
  assert.match(`${shown}`, /endless\.rle: generation [\d,]+ of 1\.000e30 \(0%\)/);
});

test("a long run shows nothing in a pipe", { timeout: 60_000 }, async () => {
  const command = spawn(LIFE, ["run", "-", "--steps", "4"], { cwd });
  const outcome = Promise.all([text(command.stdout), text(command.stderr), once(command, "close")]);
  // A pipe cannot hold this much, so once it is taken the command has started its clock. Holding
  // back the rest makes the run long enough to show progress, however fast the machine is.
  await new Promise((taken) => command.stdin.write("\n".repeat(2 ** 22), taken));
  await sleep(300);
  command.stdin.end(GLIDER);
  const [stdout, stderr, [status]] = await outcome;
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  assert.match(stdout, /^#CXRLE .*Gen=4\n/);
});
