// The entry of the elements' worker: answers their requests in order, and works on their games
// between them.

import { Cancelled } from "../../../bindings/cancelled.js";
import { LifeError } from "../../../bindings/life-error.js";
import { reasonOf } from "../../shared/protocol.js";
import { createWorkLoop } from "../../worker/work-loop.js";
import { Games } from "./games.js";

/** @import { News, Reply } from "../../shared/protocol.js" */
/** @import { GameRequest, Halt } from "../shared/protocol.js" */

/** @param {Halt | News | Reply} message */
const send = (message) => postMessage(message);

/** @param {unknown} error */
const crash = (error) => send({ type: "crashed", reason: reasonOf(error) });

// The page gives the memory limit in bytes, as the worker's name.
const games = new Games(Number(self.name), send, () => performance.now());
const wake = createWorkLoop(() => games.work(), crash);

/** @param {GameRequest} request */
async function answer({ game, method, args }) {
  try {
    send({ type: "reply", value: await games.answer(game, method, args) });
  } catch (error) {
    if (error instanceof Cancelled) send({ type: "reply", isCancelled: true });
    else if (error instanceof LifeError)
      send({ type: "reply", error: { ...error, message: error.message } });
    else throw error;
  }
  wake();
}

let queue = Promise.resolve();
addEventListener("message", ({ data }) => (queue = queue.then(() => answer(data)).catch(crash)));
