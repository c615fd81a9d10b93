import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT, scratchFolder } from "./scratch.js";

export const LIFE = join(ROOT, "scripts/life");

/** Runs the command to its end, in `cwd` or else in a new folder that holds `files`. */
export function life(args, { files, cwd = scratchFolder(files), program = LIFE, ...options } = {}) {
  const settings = { cwd, encoding: "utf8", timeout: 60_000, maxBuffer: 2 ** 26, ...options };
  const { status, stdout, stderr } = spawnSync(program, args, settings);
  return { status, stdout, stderr };
}

/** Runs a line of shell in which `$0` is the command. */
export function shell(line, options) {
  return life(["-o", "pipefail", "-c", line, LIFE], { ...options, program: "bash" });
}

/** Runs the command on a terminal of its own until the test ends. */
export function onTerminal(t, line, cwd) {
  const command = `exec "$LIFE" ${line}`;
  const args =
    process.platform === "darwin"
      ? ["-q", "/dev/null", "sh", "-c", command]
      : ["-qc", command, "/dev/null"];
  const env = { ...process.env, LIFE, SHELL: "/bin/sh" };
  const terminal = spawn("script", args, { cwd, env, stdio: ["pipe", "pipe", "inherit"] });
  // Closing the terminal hangs up on the command.
  t.after(() => terminal.kill("SIGKILL"));
  return terminal;
}

export function jsonLines(text) {
  return text
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

/** Starts `life serve` until the test ends, and gives the address that it prints. */
export async function startServer(t, args, program = LIFE) {
  const server = spawn(program, ["serve", ...args], { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => server.kill());
  const lines = createInterface(server.stdout);
  const [line = "nothing"] = await Promise.race([once(lines, "line"), once(lines, "close")]);
  return new URL(line.split(" ").at(-1));
}
