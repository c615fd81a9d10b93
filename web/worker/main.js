// The worker's entry: answers the page's requests in order, and works on the game between them.

import { createEngine, MEMORY_LIMITS } from "../../bindings/engine.js";
import { LifeError } from "../../bindings/life-error.js";
import { reasonOf } from "../shared/protocol.js";
import { createSession } from "./session.js";
import { createWorkLoop } from "./work-loop.js";

/** @import { News, Reply, Request } from "../shared/protocol.js" */

/** @param {News | Reply} message */
const send = (message) => postMessage(message);

/**
 * After anything but a refusal the engine's memory cannot be trusted, so the page starts another.
 * @param {unknown} error
 */
function crash(error) {
  send({ type: "crashed", reason: reasonOf(error) });
  close();
}

/** The limit that the page's address asks for, as in "?memory=256" for 256 MiB. */
function memoryLimit() {
  const bytes = Number(new URLSearchParams(self.name).get("memory")) * 2 ** 20;
  return bytes > 0 ? Math.min(Math.max(bytes, MEMORY_LIMITS.least), MEMORY_LIMITS.most) : undefined;
}

async function start() {
  const session = createSession(await createEngine({ memoryLimit: memoryLimit() }), send, () =>
    performance.now(),
  );
  /** @type {Record<string, Function>} */
  const requests = session.requests;
  const wake = createWorkLoop(session.work, crash);

  return async (/** @type {Request} */ { method, args }) => {
    try {
      send({ type: "reply", value: await requests[method](...args) });
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      const { message, line, column } = error;
      send({ type: "reply", error: { message, line, column } });
    }
    wake();
  };
}

const starting = start();
let queue = starting.then(() => {}, crash);

addEventListener("message", ({ data }) => {
  queue = queue.then(async () => (await starting)(data)).catch(crash);
});
