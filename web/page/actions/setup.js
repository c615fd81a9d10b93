import { LifeError } from "../../../bindings/life-error.js";
import { randomSoup } from "../content/soup.js";
import { sizeOf } from "../../shared/geometry/boxes.js";
import { NO_CELLS_CHOSEN } from "../state/page-state.js";
import { countOf, formatBriefly, formatCount } from "../text/numbers.js";
import { remarkOnDropped } from "../text/sentences.js";

/** @import { Edges, Size } from "../../../bindings/engine-types.js" */
/** @import { WorkerApi } from "../client/worker-client.js" */
/** @import { Area } from "../../shared/geometry/camera.js" */
/** @import { PageStore } from "../state/page-state.js" */

/** A cell's side in pixels, from a phone's to that of a window with room for so many cells. */
const PITCH = { least: 16, most: 21, cellsAtMost: 1000 };
/** Few enough that each cell can be an element. */
const MOST_RANDOM_CELLS = 6000;

/**
 * A board that fills an area with cells large enough to read.
 * @param {Area} area
 * @returns {Size}
 */
function sizeToFill({ width, height }) {
  /** @param {number} cells */
  const pitchFor = (cells) => Math.ceil(Math.sqrt((width * height) / cells));
  const pitch = Math.max(
    PITCH.least,
    Math.min(pitchFor(PITCH.cellsAtMost), PITCH.most),
    pitchFor(MOST_RANDOM_CELLS),
  );
  /** @param {number} pixels */
  const cellsIn = (pixels) => Math.max(8, Math.floor(pixels / pitch));
  return { rows: cellsIn(height), columns: cellsIn(width) };
}

/**
 * Setting up the board: its population, size, edges and rule.
 * @param {WorkerApi} worker
 * @param {PageStore} store
 */
export function setupActions(worker, store) {
  /** @param {Edges} edges */
  function randomize(edges, isConway = false) {
    store.set({ ...NO_CELLS_CHOSEN, held: null, showsNext: false, notice: null, remark: null });
    store.set({ randomSize: sizeToFill(store.state.area) });
    return worker.randomize(
      edges,
      store.state.randomSize,
      randomSoup(store.state.density),
      isConway,
    );
  }

  function reset() {
    store.set({ selection: null, notice: null, remark: null });
    return worker.reset(store.state.randomSize, randomSoup(store.state.density));
  }

  /**
   * @param {Edges} edges
   * @param {Size | null} size
   */
  async function reshape(edges, size) {
    const { frame, randomSize } = store.state;
    const board = frame?.status.board;
    store.set({ ...NO_CELLS_CHOSEN, randomSize: board ? sizeOf(board) : randomSize, notice: null });
    remarkOnLoss(await worker.reshape(edges, size));
  }

  /** @param {bigint} lost */
  function remarkOnLoss(lost) {
    // Marks, wire and dying cells are counted too.
    const noun = store.state.frame?.rule.states === 2 ? "live cell" : "cell";
    const text = `${countOf(lost, noun)} did not fit.`;
    store.set({ remark: lost > 0n ? { text, offersUndo: true } : null });
  }

  /** @param {Edges} edges */
  async function setEdges(edges) {
    const plan = () => worker.planEdges(edges, store.state.randomSize);
    let { size, lost, status } = await plan();
    if (lost > 0n && store.state.isRunning) {
      // The count must stay true while the user decides.
      store.set({ isRunning: false });
      await worker.pause();
      ({ size, lost, status } = await plan());
    }
    if (lost === 0n || !size) return reshape(edges, size);

    const board = `${formatCount(size.rows)} × ${formatCount(size.columns)}`;
    const question = `A board of ${board} would cut off ${formatBriefly(lost)} of ${countOf(status.population, "live cell")}.`;
    const choice = { label: "Cut them off", run: () => reshape(edges, size) };
    store.set({ notice: { lines: [question], choice, refusal: "Keep them", about: status } });
  }

  return {
    /** A game like the one that the page opens on. */
    startAfresh: () => randomize("dead", true),
    newRandomBoard: () => randomize(store.state.frame?.status.edges ?? "dead"),
    reset,
    setEdges,

    clear() {
      store.set({ isRunning: false, selection: null });
      return Promise.all([worker.pause(), worker.clear()]);
    },

    /**
     * @param {keyof Size} side
     * @param {string} text
     */
    async resize(side, text) {
      const length = Number(text);
      if (!Number.isInteger(length) || length < 1) {
        throw new LifeError(`the number of ${side} must be a whole number, 1 or more`);
      }
      if (!Number.isSafeInteger(length)) throw new LifeError(`${text} ${side} is past the limit`);
      const lost = await worker.resize({ [side]: length });
      store.set(NO_CELLS_CHOSEN);
      remarkOnLoss(lost);
    },

    /** @param {string} notation */
    async setGrid(notation) {
      const lost = await worker.setGrid(notation);
      store.set({ ...NO_CELLS_CHOSEN, notice: null });
      remarkOnLoss(lost);
    },

    /** @param {number} density */
    async setDensity(density) {
      store.set({ density });
      if (store.state.frame?.tag.kind === "random") await reset();
      else store.set({ remark: { text: "The density is for the next random board or fill." } });
    },

    /** @param {string} rule */
    setRule: async (rule) => store.set({ remark: remarkOnDropped(await worker.setRule(rule)) }),
  };
}
