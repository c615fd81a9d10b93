import { problemWith } from "./problems.js";

/** @import { Backup } from "../../shared/protocol.js" */
/** @import { PageStore } from "../state/page-state.js" */
/** @import { Entry, SavedBoards } from "./saved-boards.js" */

/** Stores how far this tab has run the saved board that it is on. */
export class PositionKeeper {
  #store;
  #boards;
  /** @type {{ id: string, backup: Backup, at: number, generation: bigint } | null} */
  #current = null;

  /**
   * @param {PageStore} store
   * @param {SavedBoards} boards
   */
  constructor(store, boards) {
    this.#store = store;
    this.#boards = boards;
    store.watch(["bookmark", "isRunning", "showsNext"], ({ bookmark, isRunning }) => {
      if (!bookmark || bookmark.backup !== this.#current?.backup) return;
      this.#current.generation = bookmark.generation;
      if (!isRunning) this.save();
    });
  }

  /**
   * @param {Entry | null} entry Null for a board that is not saved.
   * @param {Backup} backup
   * @param {bigint} generation
   */
  moveTo(entry, backup, generation) {
    this.save();
    this.#current = entry && { id: entry.id, backup, at: Date.now(), generation };
  }

  save() {
    if (!this.#current) return;
    const { id, backup, at, generation } = this.#current;
    const { savedBoards, tab, frame } = this.#store.state;
    const isShown = frame?.status.revision === backup.revision;
    const { showsNext } = isShown ? this.#store.state : backup.tag;
    const position = { tab, at, generation: String(generation), showsNext };
    const saved = savedBoards.find((one) => one.id === id);
    const stored = saved?.positions.find((one) => one.tab === tab);
    if (!saved || JSON.stringify(stored) === JSON.stringify(position)) return;
    // The cells are safe without it, so its failure is nothing to tell.
    problemWith(() => this.#boards.setPosition(id, position));
    this.#store.set({ savedBoards: this.#boards.list() });
  }
}
