import { keyOf } from "../../shared/geometry/boxes.js";
import { cellsOfDots, isNarrow } from "../state/page-state.js";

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
  /** The exercise is for the board that this revision had. */
  let firstRevision = 0;
  let seen = { board: "", moment: "" };
  store.watch(["frame"], ({ frame, prediction }) => {
    if (!frame) return;
    const { revision, generation, rule, grid } = frame.status;
    const before = seen;
    seen = {
      board: `${frame.tag.group} ${rule} ${grid.notation}`,
      moment: `${revision} ${generation}`,
    };
    if (!prediction || seen.moment === before.moment) return;
    const isOtherBoard = seen.board !== before.board && revision > firstRevision;
    store.set({ prediction: isOtherBoard ? null : BLANK });
  });
  // The next generation beside the board is the answer.
  store.watch(["showsNext"], ({ showsNext }) => showsNext && store.set({ prediction: null }));

  /** @param {number} revision Of a board that can be predicted. */
  function begin(revision) {
    firstRevision = revision;
    store.set({ showsNext: false, tool: "draw", held: null, selection: null, prediction: BLANK });
  }

  async function start() {
    begin(await worker.startPrediction());
    store.set({ remark: null });
    if (store.state.isRunning) await playback.pause();
  }

  const stop = () => store.set({ prediction: null });

  return {
    begin,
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
      const hasRoom = !store.state.isPresenting && !isNarrow(store.state);
      if (mistakes.length > 0 && hasRoom) store.set({ panel: "learn" });
      store.set({ prediction: { ...prediction, mistakes }, pointer: null, remark: null });
    },
  };
}
