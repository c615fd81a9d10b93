import { pointedCell } from "../state/page-state.js";

/** @import { PageState, PageStore } from "../state/page-state.js" */
/** @import { FrameRequest } from "../../shared/protocol.js" */
/** @import { WorkerApi } from "./worker-client.js" */

const SCREEN_REFRESH_MS = 17;
/** With reduced motion, anything faster than this is shown twice a second. */
const CALM = { fastestSpeed: 6, frameMs: 500 };

/**
 * Pulls frames into the store with one request outstanding, so that a slow page is never buried
 * under frames and a slow game is never buried under requests.
 */
export class FramePump {
  #worker;
  #store;
  #onError;
  #isWaiting = false;
  #isStale = false;
  #cancelTimer = () => {};

  /**
   * @param {WorkerApi} worker
   * @param {PageStore} store
   * @param {(error: unknown) => void} onError
   */
  constructor(worker, store, onError) {
    this.#worker = worker;
    this.#store = store;
    this.#onError = onError;
    store.watch(
      [
        "isReady",
        "area",
        "showsNext",
        "isTeaching",
        "panel",
        "pointer",
        "cursor",
        "held",
        "error",
        "markedKind",
      ],
      () => this.refresh(),
    );
  }

  /** Gets a frame that shows everything asked for so far. */
  async refresh() {
    this.#isStale = true;
    if (this.#isWaiting || !this.#store.state.isReady) return;
    this.#isWaiting = true;
    this.#isStale = false;
    this.#cancelTimer();
    try {
      const wasRunning = this.#store.state.isRunning;
      const frame = await this.#worker.frame(requestFor(this.#store.state));
      // Nothing may move after Pause, not even by a frame that was already on its way.
      const isOvertaken = wasRunning && !this.#store.state.isRunning;
      if (isOvertaken) this.#isStale = true;
      else if (frame) this.#store.set({ frame });
      this.#refreshIn(frame ? frame.staleIn : 0, Boolean(frame?.jump));
    } catch (error) {
      this.#onError(error);
    }
    this.#isWaiting = false;
    if (this.#isStale) this.refresh();
  }

  /**
   * @param {number | null} milliseconds
   * @param {boolean} isJumping
   */
  #refreshIn(milliseconds, isJumping) {
    if (milliseconds === null) return;
    const { prefersCalm, isRunning, speed } = this.#store.state;
    const wouldStrobe = isJumping || (isRunning && speed > CALM.fastestSpeed);
    const wait = prefersCalm && wouldStrobe ? Math.max(milliseconds, CALM.frameMs) : milliseconds;
    if (wait <= SCREEN_REFRESH_MS) {
      const id = requestAnimationFrame(() => this.refresh());
      this.#cancelTimer = () => cancelAnimationFrame(id);
    } else {
      const id = setTimeout(() => this.refresh(), wait);
      this.#cancelTimer = () => clearTimeout(id);
    }
  }
}

/**
 * @param {PageState} state
 * @returns {FrameRequest}
 */
function requestFor(state) {
  return {
    area: state.area,
    wantsNext: state.showsNext,
    wantsTeachingMarks: state.isTeaching,
    wantsTally: state.panel === "learn",
    wantsChart: state.panel === "history",
    pointed: state.held ? null : pointedCell(state),
    heldAt: state.held?.at ?? null,
    markedKind: state.panel === "objects" ? state.markedKind : null,
    isUnderHand: state.isPressed || state.held !== null,
  };
}
