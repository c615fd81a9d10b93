/** @import { Engine } from "../../bindings/engine-types.js" */
/** @import { Origin } from "../shared/protocol.js" */

/**
 * @param {Origin["kind"]} kind
 * @returns {Origin} For a random or blank board, named for what it may become.
 */
export function newDrawing(kind) {
  const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
  return { id, title: "Drawing", kind, showsNext: false };
}

/**
 * Keeps an origin for each entry of the engine's undo history, so every change to the game must go
 * through here. The engine may forget its oldest entries; theirs are then never reached.
 */
export class Provenance {
  #engine;
  /** @type {Origin[]} */
  #past = [];
  /** @type {Origin[]} */
  #future = [];
  origin = newDrawing("given");

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /**
   * Makes a change that one undo would take back, and notes it unless it came to nothing.
   * @template T
   * @param {() => T} change
   * @param {Partial<Origin>} [difference] What it does to the origin.
   */
  record(change, difference) {
    const { revision } = this.#engine.status();
    const result = change();
    if (this.#engine.status().revision !== revision) {
      this.#past.push(this.origin);
      this.#future = [];
      this.origin = { ...this.origin, ...difference };
    }
    return result;
  }

  /** @param {"undo" | "redo"} direction */
  retrace(direction) {
    const { canUndo, canRedo } = this.#engine.status();
    const isUndo = direction === "undo";
    if (!(isUndo ? canUndo : canRedo)) return;
    this.#engine[direction]();
    const [from, to] = isUndo ? [this.#past, this.#future] : [this.#future, this.#past];
    to.push(this.origin);
    this.origin = from.pop() ?? this.origin;
  }
}
