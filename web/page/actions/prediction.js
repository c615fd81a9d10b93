import { keyOf } from "../../shared/geometry/boxes.js";
import { cellsOfDots } from "../state/page-state.js";

/** @import { Point } from "../../../bindings/engine-types.js" */
/** @import { WorkerApi } from "../client/worker-client.js" */
/** @import { PageStore, Prediction } from "../state/page-state.js" */
/** @import { playbackActions } from "./playback.js" */

/** @type {Prediction} */
const BLANK = { marked: new Map(), mistakes: null };

/**
 * Predict, then check. The marks are the page's alone, and never change the board.
 * @param {WorkerApi} worker
 * @param {PageStore} store
 * @param {ReturnType<typeof playbackActions>} playback
 */
export function predictionActions(worker, store, playback) {
  let moment = "";
  store.watch(["frame"], ({ frame, prediction }) => {
    const before = moment;
    moment = `${frame?.status.revision} ${frame?.status.generation}`;
    if (prediction && moment !== before) store.set({ prediction: BLANK });
  });
  // The next generation beside the board is the answer.
  store.watch(["showsNext"], ({ showsNext }) => showsNext && store.set({ prediction: null }));

  async function start() {
    await worker.areaToPredict();
    store.set({ showsNext: false, tool: "draw", held: null, selection: null, remark: null });
    store.set({ prediction: BLANK });
    if (store.state.isRunning) await playback.pause();
  }

  const stop = () => store.set({ prediction: null });

  return {
    start,
    stop,
    toggle: () => (store.state.prediction ? stop() : start()),

    /**
     * A mistake goes when its cell is changed, but only another check says that all is right.
     * @param {Point[]} cells
     * @param {boolean} [isMarked] By default, what the first cell is not.
     */
    mark(cells, isMarked = !store.state.prediction?.marked.has(keyOf(cells[0]))) {
      const { prediction, isRunning } = store.state;
      if (!prediction) return;
      if (isRunning) return playback.pause();
      const marked = new Map(prediction.marked);
      for (const cell of cells) {
        if (!isMarked) marked.delete(keyOf(cell));
        else if (cellsOfDots(store.state, cell, cell)) marked.set(keyOf(cell), cell);
      }
      const left = prediction.mistakes?.filter(
        ({ cell, nextState }) => marked.has(keyOf(cell)) !== nextState > 0,
      );
      store.set({ prediction: { marked, mistakes: left?.length ? left : null } });
    },

    async check() {
      const { prediction, isRunning } = store.state;
      if (!prediction) return;
      if (isRunning) return playback.pause();
      const mistakes = await worker.checkPrediction([...prediction.marked.values()]);
      if (store.state.prediction !== prediction) return;
      store.set({ prediction: { ...prediction, mistakes }, pointer: null, remark: null });
      if (mistakes.length > 0 && !store.state.isPresenting) store.set({ panel: "learn" });
    },
  };
}
