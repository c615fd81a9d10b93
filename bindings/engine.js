import { Cancelled } from "./cancelled.js";
import { LifeError } from "./life-error.js";
import { loadModule } from "./load-module.js";
import { defaultMemoryLimit, MEMORY_LIMITS } from "./memory-limit.js";

/** @import { Diagnostic, Engine } from "./engine-types.js" */

/**
 * What each embind method returns: a C++ exception would reach JavaScript without its message.
 * @typedef {{ value?: unknown, error?: Diagnostic, isCancelled?: true }} Outcome
 */

/**
 * Starts an empty game on the plane.
 * @param {object} [options]
 * @param {number} [options.memoryLimit] In bytes.
 * @param {boolean} [options.keepsHistory] Whether to spend time and memory on undo, on snapshots
 *   that make going back quick, and on the population chart.
 * @returns {Promise<Engine>}
 */
export async function createEngine({
  memoryLimit = defaultMemoryLimit(),
  keepsHistory = true,
} = {}) {
  if (!(memoryLimit >= MEMORY_LIMITS.least && memoryLimit <= MEMORY_LIMITS.most)) {
    throw new LifeError("the memory limit must be from 1 MiB to 3 GiB");
  }
  const { Engine } = await loadModule();
  let engine;
  try {
    engine = new Engine(memoryLimit, keepsHistory);
  } catch {
    throw new LifeError("this device has no more memory to give");
  }
  const methods = Object.keys(Engine.prototype).map((name) => [
    name,
    (/** @type {unknown[]} */ ...args) => unwrap(engine[name](...args)),
  ]);
  return { ...Object.fromEntries(methods), dispose: () => engine.delete() };
}

/** @param {Outcome} outcome */
function unwrap({ value, error, isCancelled }) {
  if (isCancelled) throw new Cancelled();
  if (error) throw new LifeError(error.message, error);
  return value;
}
