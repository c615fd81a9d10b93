import { once, setMaxListeners } from "node:events";
import { Worker } from "node:worker_threads";
import { SOUP_WORKER_PATH } from "./installation.js";

/** @import { SoupAnswer, SoupRequest, SoupSettings } from "./soup-worker.js" */

/** Long enough that messages cost nothing, and short enough that an interrupt loses little. */
const BATCH_MILLISECONDS = 50;
/** Bounds the answers that wait in memory behind a slow soup or a slow reader. */
const MOST_BATCHES_AHEAD_PER_JOB = 32;

/**
 * Searches soups on worker threads, and yields the batches in the order of their soups. After the
 * signal it ends at the first batch that is missing.
 * @param {SoupSettings} settings
 * @param {object} search
 * @param {number} search.count
 * @param {number} search.jobs
 * @param {() => number} search.leastLifespan Asked anew for each batch.
 * @param {AbortSignal} search.signal
 * @returns {AsyncGenerator<SoupRequest & SoupAnswer>}
 */
export async function* searchOnWorkers(settings, { count, jobs, leastLifespan, signal }) {
  const workers = Array.from(
    { length: Math.min(jobs, count) },
    () => new Worker(SOUP_WORKER_PATH, { workerData: settings }),
  );
  setMaxListeners(workers.length, signal);
  const idle = [...workers];
  /** @type {Promise<SoupRequest & SoupAnswer>[]} Asked for and not yet yielded, in order. */
  const batches = [];
  let nextSoup = 0;
  // A soup takes a thousand times as long under some rules as under others.
  let batchSize = 1;

  /**
   * @param {Worker} worker
   * @param {SoupRequest} request
   */
  async function ask(worker, request) {
    worker.postMessage(request);
    const [answer] = /** @type {[SoupAnswer]} */ (await once(worker, "message", { signal }));
    const growth = Math.min(2, BATCH_MILLISECONDS / answer.milliseconds);
    batchSize = Math.ceil(request.count * growth);
    idle.push(worker);
    handOutWork();
    return { ...request, ...answer };
  }

  function handOutWork() {
    while (nextSoup < count && batches.length < MOST_BATCHES_AHEAD_PER_JOB * workers.length) {
      const worker = idle.pop();
      if (!worker) return;
      const size = Math.min(batchSize, count - nextSoup);
      const batch = ask(worker, { first: nextSoup, count: size, leastLifespan: leastLifespan() });
      // A failure is met when its turn comes.
      batch.catch(() => {});
      batches.push(batch);
      nextSoup += size;
    }
  }

  try {
    handOutWork();
    for (let batch; (batch = batches.shift()); handOutWork()) yield await batch;
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
