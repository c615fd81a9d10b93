import { SoupTotals } from "../../../bindings/soups.js";

/** @import { SoupReply, SoupRequest } from "../../shared/protocol.js" */

/** Each may take over 100 MB, which a phone with many cores does not have to spare. */
const MOST_WORKERS = 4;
/** A soup takes from a fraction of a millisecond to seconds, with the rule, so batches adapt. */
const BATCH_MS = 150;

/** One search through the soups of a seed, on workers that end with it. */
export class SoupSearcher {
  totals = new SoupTotals();
  #workers;
  #nextSoup = 0;

  /**
   * @param {() => Worker} createWorker
   * @param {{ seed: string, rule: string, count: number }} search
   * @param {{ onBatch: () => void, onFailure: (reason: string) => void }} listeners
   */
  constructor(createWorker, { seed, rule, count: allSoups }, { onBatch, onFailure }) {
    // One core is left to the game.
    const length = Math.min(Math.max(navigator.hardwareConcurrency - 1, 1), MOST_WORKERS);
    this.#workers = Array.from({ length }, createWorker);

    /** @type {(worker: Worker, size: number) => void} */
    const giveBatch = (worker, size) => {
      const first = this.#nextSoup;
      const count = Math.min(size, allSoups - first);
      if (count === 0) return;
      this.#nextSoup += count;
      const startedAt = performance.now();
      /** @type {SoupRequest} */
      const request = { seed, rule, first, count, leastLifespan: this.totals.leastLifespan };
      worker.postMessage(request);
      worker.onerror = ({ message }) => onFailure(message || "a worker could not be loaded");
      worker.onmessage = (/** @type {MessageEvent<SoupReply>} */ { data }) => {
        if ("failure" in data) return onFailure(data.failure);
        this.totals.add(data.batch, first, count);
        const wasQuick = performance.now() - startedAt < BATCH_MS;
        giveBatch(worker, wasQuick ? size * 2 : Math.ceil(size / 2));
        onBatch();
      };
    };
    for (const worker of this.#workers) giveBatch(worker, 1);
  }

  stop() {
    for (const worker of this.#workers) {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    }
  }
}
