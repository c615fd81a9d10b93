// The one worker of all the elements in a page. It runs only while one of them has a game, because
// WASM gives memory back in no other way.

import { defaultMemoryLimit } from "../../../bindings/memory-limit.js";
import { WorkerClient } from "../../page/client/worker-client.js";

/** @import { Remote, WorkerApi } from "../../page/client/worker-client.js" */
/** @import { Halt } from "../shared/protocol.js" */
/** @import { Requests } from "../worker/session.js" */

/**
 * Of the page's requests, the worker has only those that the frame pump, Play and Step make.
 * @typedef {WorkerApi & Remote<Requests>} GameApi
 */

/** @typedef {{ onHalt: (halt: Halt) => void, onCrash: (reason: string) => void }} Listener */

/* global ELEMENT_WORKER */

export class GameWorker {
  #client;
  /** @type {Map<number, Listener>} By game. The worker is running unless this is empty. */
  #listeners = new Map();

  constructor() {
    const address = URL.createObjectURL(new Blob([ELEMENT_WORKER], { type: "text/javascript" }));
    this.#client = new WorkerClient(() => new Worker(address, { name: `${defaultMemoryLimit()}` }));
    this.#client.onNews((news) => {
      if (news.type === "crashed") {
        for (const { onCrash } of this.#listeners.values()) onCrash(news.reason);
        this.#listeners.clear();
      } else if (news.type === "halted") {
        const halt = /** @type {Halt} */ (news);
        this.#listeners.get(halt.game)?.onHalt(halt);
      }
    });
  }

  /**
   * @param {number} game
   * @param {() => void} [afterEach] Called when a request has been answered.
   */
  api(game, afterEach) {
    return /** @type {GameApi} */ (this.#client.api(afterEach, game));
  }

  /**
   * @param {number} game
   * @param {Listener} listener
   */
  join(game, listener) {
    const isFirst = this.#listeners.size === 0;
    this.#listeners.set(game, listener);
    if (isFirst) this.#client.start();
  }

  /** @param {number} game */
  async leave(game) {
    if (!this.#listeners.delete(game)) return;
    if (this.#listeners.size === 0) this.#client.stop("no board is left");
    else await this.api(game).close();
  }
}
