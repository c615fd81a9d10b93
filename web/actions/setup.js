import { LifeError } from "../../bindings/life-error.js";
import { newDrawing } from "../state/page-state.js";
import { countOf, formatCount } from "../text/numbers.js";

/** @import { Edges, Size, Soup } from "../../bindings/engine-types.js" */
/** @import { Game } from "../client/worker-client.js" */
/** @import { Area } from "../geometry/camera.js" */
/** @import { PageStore } from "../state/page-state.js" */

const SMALLEST_READABLE_PITCH = 16;
/** Few enough that each cell can have a transition of its own. */
const MOST_DEALT_CELLS = 900;

/**
 * A board that fills an area with cells large enough to read.
 * @param {Area} area
 * @returns {Size}
 */
function sizeToFill({ width, height }) {
  const roomyPitch = Math.ceil(Math.sqrt((width * height) / MOST_DEALT_CELLS));
  const pitch = Math.max(SMALLEST_READABLE_PITCH, roomyPitch);
  /** @param {number} pixels */
  const cellsIn = (pixels) => Math.max(8, Math.floor(pixels / pitch));
  return { rows: cellsIn(height), columns: cellsIn(width) };
}

/**
 * @param {number} density
 * @returns {Soup}
 */
export function randomSoup(density) {
  return { density, seed: Math.floor(Math.random() * 2 ** 32) };
}

/**
 * Setting up the board: its population, size, edges and rule.
 * @param {Game} game
 * @param {PageStore} store
 */
export function setupActions(game, store) {
  /** @param {Edges} edges */
  async function deal(edges) {
    store.set({ showsNext: false, selection: null, cursor: null, error: null, notice: null });
    const dealSize = sizeToFill(store.state.area);
    await game.deal(edges, dealSize, randomSoup(store.state.density));
    store.set({ dealSize, origin: newDrawing(), remark: null });
  }

  async function reset() {
    const { frame, origin, dealSize, density } = store.state;
    const soup = randomSoup(density);
    store.set({ error: null, notice: null, remark: null });
    if (frame && frame.status.revision === origin.randomRevision) {
      return game.deal(frame.status.edges, sizeOnShow(), soup);
    }
    const revision = await game.reset(dealSize, soup);
    // Going back to a library pattern does not make it the user's work.
    if (frame?.status.revision === origin.ordinaryRevision && store.state.origin === origin) {
      store.set({ origin: { ...origin, ordinaryRevision: revision } });
    }
  }

  /** @returns {Size} */
  function sizeOnShow() {
    const board = store.state.frame?.status.board;
    return board
      ? { rows: Number(board.height), columns: Number(board.width) }
      : store.state.dealSize;
  }

  /**
   * @param {Edges} edges
   * @param {Size | null} size
   */
  async function reshape(edges, size) {
    store.set({ dealSize: sizeOnShow(), error: null, notice: null });
    remarkOnLoss(await game.reshape(edges, size));
  }

  /** @param {bigint} lost */
  function remarkOnLoss(lost) {
    const text = `${countOf(lost, "live cell")} did not fit.`;
    store.set({ remark: lost > 0n ? { text, offersUndo: true } : null });
  }

  /** @param {Edges} edges */
  async function setEdges(edges) {
    const plan = () => game.planEdges(edges, store.state.dealSize);
    let { size, lost } = await plan();
    if (lost > 0n && store.state.isRunning) {
      // The count must stay true while the user decides.
      store.set({ isRunning: false });
      await game.pause();
      ({ size, lost } = await plan());
    }
    if (lost === 0n || !size) return reshape(edges, size);

    const board = `${formatCount(size.rows)} × ${formatCount(size.columns)}`;
    const question = `A board of ${board} would cut off ${countOf(lost, "live cell")}.`;
    const choice = { label: "Cut them off", run: () => reshape(edges, size) };
    store.set({ notice: { lines: [question], choice, refusal: "Keep them" } });
  }

  return {
    deal,
    dealAgain: () => deal(store.state.frame?.status.edges ?? "dead"),
    reset,
    setEdges,

    async clear() {
      await game.erase(null);
      store.set({ origin: newDrawing(), isRunning: false, selection: null });
      await game.pause();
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
      const lost = await game.resize({ [side]: length });
      store.set({ error: null });
      remarkOnLoss(lost);
    },

    /** @param {number} density */
    async setDensity(density) {
      store.set({ density });
      if (store.state.frame?.status.isRandom) await reset();
      else store.set({ remark: { text: "The density is for the next random board or fill." } });
    },

    /** @param {string} rule */
    async setRule(rule) {
      await game.setRule(rule);
      store.set({ error: null });
    },
  };
}
