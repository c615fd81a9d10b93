import { LifeError } from "../../../bindings/life-error.js";
import { parseCount } from "../../../bindings/parse-count.js";
import { checkSeed, MOST_SOUPS } from "../../../bindings/soups.js";
import { SoupSearcher } from "../client/soup-searcher.js";
import { formatCount } from "../text/numbers.js";
import { NO_CENSUS } from "../text/sentences.js";

/** @import { WorkerApi } from "../client/worker-client.js" */
/** @import { PageStore } from "../state/page-state.js" */
/** @import { fileActions } from "./files.js" */

/**
 * The search through soups, which leaves the game alone until one is opened.
 * @param {WorkerApi} worker
 * @param {PageStore} store
 * @param {ReturnType<typeof fileActions>} files
 * @param {() => Worker} createWorker
 */
export function soupActions(worker, store, files, createWorker) {
  /** @type {SoupSearcher | undefined} */
  let searcher;

  function stop() {
    const { soupSearch } = store.state;
    searcher?.stop();
    store.set({ soupSearch: soupSearch && { ...soupSearch, isRunning: false } });
  }

  return {
    /**
     * Searches under the board's rule.
     * @param {string} seed
     * @param {string} writtenCount
     */
    start(seed, writtenCount) {
      const { frame } = store.state;
      if (!frame) return;
      if (!frame.rule.hasCensus) throw new LifeError(NO_CENSUS);
      checkSeed(seed);
      const search = { seed, rule: frame.status.rule, count: readCount(writtenCount) };
      searcher?.stop();
      searcher = new SoupSearcher(createWorker, search, {
        onBatch: () => (totals.soups < search.count ? report() : stop()),
        onFailure(reason) {
          stop();
          store.set({ error: { text: `The soup search has stopped: ${reason}.` } });
        },
      });
      const { totals } = searcher;
      const report = () => store.set({ soupSearch: { ...search, totals, isRunning: true } });
      report();
    },

    stop,

    /** @param {number} index */
    async open(index) {
      if (!store.state.soupSearch) return;
      const { seed, rule } = store.state.soupSearch;
      const source = await worker.soupText(seed, index, rule);
      await files.open({ source, title: `soup ${index} of ${seed}`, tag: { kind: "given" } });
    },
  };
}

/** @param {string} text */
function readCount(text) {
  try {
    const count = Number(parseCount(text));
    if (count >= 1 && count <= MOST_SOUPS) return count;
  } catch (error) {
    if (!(error instanceof LifeError)) throw error;
  }
  throw new LifeError(
    `the number of soups must be a whole number from 1 to ${formatCount(MOST_SOUPS)}, such as 10000 or 1e6`,
  );
}
