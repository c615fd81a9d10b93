/** @import { Engine } from "../../bindings/engine-types.js" */
/** @import { Tag } from "../shared/protocol.js" */

/**
 * @param {Tag["kind"]} kind
 * @returns {Tag} For a random or blank board, named for what it may become.
 */
export function newDrawing(kind) {
  const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
  return { id, title: "Drawing", kind, showsNext: false };
}

/**
 * Keeps a tag for each entry of the engine's undo history, so every change to the game must go
 * through here. The engine may forget its oldest entries; theirs are then never reached.
 */
export class Provenance {
  #engine;
  /** @type {Tag[]} */
  #past = [];
  /** @type {Tag[]} */
  #future = [];
  tag = newDrawing("given");

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /**
   * Makes a change that one undo would take back, and notes it unless it came to nothing.
   * @template T
   * @param {() => T} change
   * @param {Partial<Tag>} [difference] What it does to the tag.
   */
  record(change, difference) {
    const { revision } = this.#engine.status();
    const result = change();
    if (this.#engine.status().revision !== revision) {
      this.#past.push(this.tag);
      this.#future = [];
      this.tag = { ...this.tag, ...difference };
    }
    return result;
  }

  /** @param {"undo" | "redo"} direction */
  undoOrRedo(direction) {
    const { canUndo, canRedo } = this.#engine.status();
    const isUndo = direction === "undo";
    if (!(isUndo ? canUndo : canRedo)) return;
    this.#engine[direction]();
    const [from, to] = isUndo ? [this.#past, this.#future] : [this.#future, this.#past];
    to.push(this.tag);
    this.tag = from.pop() ?? this.tag;
  }
}
