// Node reserves 10 GB of addresses around WASM's memory, which `ulimit -v` may forbid. A flag makes
// it check each access instead, but only from the start of a process.

import { once } from "node:events";
import { LifeError } from "../life-error.js";
import { loadModule } from "../load-module.js";

const FLAG = "--disable-wasm-trap-handler";
/** @type {NodeJS.Signals[]} */
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

/**
 * Loads the engine. If there is no room for it, runs the whole command again with the flag, so this
 * must come before any input is read.
 * @returns {Promise<number | undefined>} The exit status, if it was run again.
 */
export async function loadEngineOrRerun() {
  try {
    await loadModule();
    return undefined;
  } catch (error) {
    if (!(error instanceof LifeError)) throw error;
    if (process.allowedNodeEnvironmentFlags.has(FLAG) && !process.execArgv.includes(FLAG)) {
      return rerun();
    }
    throw new LifeError(`${error.message}; "ulimit -v" may be too low`);
  }
}

/** @returns {Promise<number>} */
async function rerun() {
  const { spawn } = await import("node:child_process");
  const args = [FLAG, ...process.execArgv, ...process.argv.slice(1)];
  const child = spawn(process.execPath, args, { stdio: "inherit" });
  for (const signal of ENDING_SIGNALS) process.on(signal, () => child.kill(signal));
  const [status, signal] = await once(child, "exit");
  if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
  return status ?? 1;
}
