import { LifeError } from "../../../bindings/life-error.js";
import { parseCount } from "../../../bindings/parse-count.js";
import { SPEEDS } from "../content/speeds.js";
import { isMoving } from "../state/page-state.js";
import { formatBriefly } from "../text/numbers.js";

/** @import { Status } from "../../../bindings/engine-types.js" */
/** @import { WorkerApi } from "../client/worker-client.js" */
/** @import { PageStore } from "../state/page-state.js" */

/** @typedef {Pick<Status, "revision" | "generation">} Moment */

/**
 * Moving through time. The page's own state changes first, so the buttons answer at once.
 * @param {WorkerApi} worker
 * @param {PageStore} store
 */
export function playbackActions(worker, store) {
  function play() {
    store.set({ isRunning: true, remark: null });
    return worker.play(store.state.speed);
  }

  function pause() {
    const { frame } = store.state;
    store.set({ isRunning: false });
    return frame ? worker.pauseAt(frame.status) : worker.pause();
  }

  /**
   * As in Golly, the key for a step only stops a game that is running.
   * @param {bigint} generations
   */
  async function stepBy(generations) {
    if (store.state.isRunning) await pause();
    else if (!isMoving(store.state)) await worker.stepBy(generations);
  }

  /** @param {bigint} generation */
  function goTo(generation) {
    store.set({ isRunning: false, remark: null });
    return worker.goTo(generation);
  }

  /** @param {number} speed */
  async function setSpeed(speed) {
    store.set({ speed });
    if (store.state.isRunning) await play();
  }

  /** @type {(Moment & { arrive: () => void }) | null} */
  let awaited = null;

  function checkArrival() {
    const { frame } = store.state;
    if (!awaited || !frame || frame.jump || frame.status.revision < awaited.revision) return;
    const { revision, generation, arrive } = awaited;
    awaited = null;
    if (frame.status.revision === revision && frame.status.generation === generation) arrive();
  }
  store.watch(["frame"], checkArrival);

  return {
    /**
     * Resolves when the jump under way has arrived, and never if it is cancelled.
     * @param {Moment} moment
     * @returns {Promise<void>}
     */
    whenAt: (moment) =>
      new Promise((arrive) => {
        awaited = { ...moment, arrive };
        checkArrival();
      }),
    play,
    pause,
    togglePlay: () => (isMoving(store.state) ? pause() : play()),
    step: () => stepBy(1n),
    back: () => stepBy(-1n),
    goTo,
    /** @param {string} text A number, which may be written as 1e9 or 2^40. */
    goToWritten(text) {
      const generation = parseCount(text);
      const first = store.state.frame?.status.firstGeneration ?? 0n;
      if (generation >= first) return goTo(generation);
      throw new LifeError(
        `this board was opened or last changed at generation ${formatBriefly(first)}, and has no past before that`,
      );
    },
    /** @type {WorkerApi["visitObject"]} */
    visitObject(apgcode, turn) {
      store.set({ isRunning: false, remark: null });
      return worker.visitObject(apgcode, turn);
    },
    setSpeed,
    /** @param {1 | -1} direction */
    shiftSpeed(direction) {
      const { speed } = store.state;
      const next =
        direction > 0 ? SPEEDS.find((one) => one > speed) : SPEEDS.findLast((one) => one < speed);
      return setSpeed(next ?? speed);
    },
  };
}
