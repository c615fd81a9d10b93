// The worker's entry: answers the page's requests in order, and works on the game between them.

import { Cancelled } from "../../bindings/cancelled.js";
import { createEngine } from "../../bindings/engine.js";
import { LifeError } from "../../bindings/life-error.js";
import { MEMORY_LIMITS } from "../../bindings/memory-limit.js";
import { reasonOf, SOUP_WORKER_NAME } from "../shared/protocol.js";
import { createSession } from "./session.js";
import { serveSoups } from "./soup-worker.js";
import { Tickets } from "./tickets.js";
import { createWorkLoop } from "./work-loop.js";

/** @import { News, Reply, Request, Withdrawal } from "../shared/protocol.js" */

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

/** The page gives it in bytes, as the worker's name. */
function memoryLimit() {
  return Math.min(Math.max(Number(self.name), MEMORY_LIMITS.least), MEMORY_LIMITS.most);
}

const tickets = new Tickets();

async function start() {
  let hasTakenLong = false;
  const session = createSession(
    await createEngine({ memoryLimit: memoryLimit() }),
    (news) => {
      hasTakenLong ||= news.type === "progress";
      send(news);
    },
    () => performance.now(),
    () => tickets.isRevoked(),
  );
  /** @type {Record<string, Function>} */
  const requests = session.requests;
  const wake = createWorkLoop(session.work, crash);

  /** @param {Request} request */
  async function answer({ method, args, ticket }) {
    tickets.current = ticket;
    hasTakenLong = false;
    const takeBack = session.markForTakingBack();
    const value = await requests[method](...args);
    if (!hasTakenLong || !(await tickets.isWithdrawn())) return value;
    takeBack();
    throw new Cancelled();
  }

  return async (/** @type {Request} */ request) => {
    try {
      send({ type: "reply", value: await answer(request) });
    } catch (error) {
      send({ type: "reply", ...failureOf(error) });
    }
    wake();
  };
}

/** @param {unknown} error */
function failureOf(error) {
  if (error instanceof Cancelled) return { isCancelled: /** @type {const} */ (true) };
  if (!(error instanceof LifeError)) throw error;
  const { message, line, column, missingRule } = error;
  return { error: { message, line, column, missingRule } };
}

function serveGame() {
  const starting = start();
  let queue = starting.then(() => {}, crash);

  addEventListener("message", (/** @type {MessageEvent<Request | Withdrawal>} */ { data }) => {
    if ("withdrawn" in data) tickets.noteWithdrawn(data.withdrawn);
    else queue = queue.then(async () => (await starting)(data)).catch(crash);
  });
}

// One script does both, so that the page holds the WASM once.
if (self.name === SOUP_WORKER_NAME) serveSoups();
else serveGame();
