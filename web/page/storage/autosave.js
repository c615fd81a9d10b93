import { isWork } from "../../shared/protocol.js";
import { uniqueId } from "../../shared/unique-id.js";

/** @import { Backup, Tag } from "../../shared/protocol.js" */
/** @import { Choice, PageStore } from "../state/page-state.js" */
/** @import { Entry, SavedBoards } from "./saved-boards.js" */
/** @import { StoredStroke } from "./stroke-journal.js" */

/**
 * The entry that this tab's last stroke or undo added.
 * @typedef {object} Draft
 * @property {Entry} entry
 * @property {bigint} firstGeneration
 * @property {boolean} isPartOfAnother Whether it came of erasing or undoing, and so has no drawn
 *   cell that a kept entry lacks.
 */

const PROBLEMS = {
  tooLarge: "This pattern is too large to be saved in the browser automatically.",
  full: "Your work is not being saved: this browser’s storage is full. The Files tab can delete older boards.",
  blocked: "Your work is not being saved: this browser’s storage is blocked.",
};

/**
 * Adds an entry to the saved boards for each backup of the user's work, and notes where this tab
 * has got to with it. The only entry that it ever removes is its own draft, when the next stroke
 * leaves every drawn cell of that in another entry.
 */
export class Autosave {
  #store;
  #boards;
  #escape;
  /** @type {{ entry: Entry, backup: Backup, at: number, generation: bigint } | null} On the board. */
  #current = null;
  /** @type {Draft | null} */
  #draft = null;
  /** @type {Set<Entry>} Those that the storage has refused, to be tried again. */
  #waiting = new Set();
  /** @type {Set<string>} Codes that were saved and not folded: if one is gone, it was deleted. */
  #codesSaved = new Set();
  /** @type {string | null} */
  #problem = null;

  /**
   * @param {PageStore} store
   * @param {SavedBoards} boards
   * @param {Choice} escape What to offer when the work cannot be saved.
   */
  constructor(store, boards, escape) {
    this.#store = store;
    this.#boards = boards;
    this.#escape = escape;
    this.#list();
    store.watch(["backup"], ({ backup }) => backup && this.#save(backup));
    store.watch(["bookmark", "isRunning", "showsNext"], ({ bookmark, isRunning }) => {
      if (!bookmark || bookmark.backup !== this.#current?.backup) return;
      this.#current.generation = bookmark.generation;
      if (!isRunning) this.notePosition();
    });
  }

  /** Stores whatever is not stored yet, and lists what all tabs have stored. */
  sync() {
    const { backup } = this.#store.state;
    let problem = backup && isWork(backup.tag) && !backup.board ? PROBLEMS.tooLarge : null;
    for (const entry of this.#waiting) {
      const refusal = problemWith(() => this.#boards.add(entry));
      if (refusal) problem = refusal;
      else this.#waiting.delete(entry);
    }
    this.#list();
    this.notePosition();
    this.#report(problem);
  }

  /** For a timer: a running game is not noted at every frame, and room may come at any time. */
  catchUp() {
    if (this.#waiting.size > 0) this.sync();
    else this.notePosition();
  }

  /** Notes the generation that the game has reached. */
  notePosition() {
    if (!this.#current) return;
    const { entry, backup, at, generation } = this.#current;
    const { savedBoards, tab, frame } = this.#store.state;
    const isShown = frame?.status.revision === backup.revision;
    const { showsNext } = isShown ? this.#store.state : backup.tag;
    const position = { tab, at, generation: String(generation), showsNext };
    const saved = savedBoards.find(({ id }) => id === entry.id);
    const noted = saved?.positions.find((one) => one.tab === tab);
    if (!saved || JSON.stringify(noted) === JSON.stringify(position)) return;
    // The cells are safe without it, so its failure is nothing to tell.
    problemWith(() => this.#boards.setPosition(entry.id, position));
    this.#list();
  }

  /**
   * Saves the last backup with strokes that are to be drawn on it.
   * @param {StoredStroke[]} strokes
   */
  saveStrokes(strokes) {
    const { bookmark } = this.#store.state;
    if (strokes.length === 0 || !bookmark?.backup.board) return;
    const { backup, generation } = bookmark;
    const { tag, resetBoard } = backup;
    const entry = this.#enqueue(
      tag,
      { board: bookmark.backup.board, resetBoard, strokes },
      generation,
    );
    this.#current = { entry, backup, at: entry.savedAt, generation };
    this.sync();
  }

  /** @param {Backup} backup */
  #save(backup) {
    this.notePosition();
    this.#list();
    const { cause, firstGeneration } = backup;
    const draft = this.#draft;
    const entry = this.#entryFor(backup);
    const isNew = entry !== null && this.#waiting.has(entry);
    this.#current = entry && { entry, backup, at: Date.now(), generation: backup.generation };
    if (entry && entry.id === draft?.entry.id) return this.sync();

    const isDraft = isNew && cause !== "other";
    this.#draft = isDraft ? { entry, firstGeneration, isPartOfAnother: cause !== "draw" } : null;
    this.sync();
    const isSameSitting = cause !== "other" && draft?.firstGeneration === firstGeneration;
    const isReplaced = entry ? !this.#waiting.has(entry) : !isWork(backup.tag);
    if (isSameSitting && (cause === "draw" || draft.isPartOfAnother)) {
      if (isReplaced || this.#waiting.has(draft.entry)) this.#fold(draft.entry);
    }
  }

  /**
   * The entry that holds a backup, which joins those waiting if it is new. Null if there is to be
   * none.
   * @param {Backup} backup
   * @returns {Entry | null}
   */
  #entryFor({ cause, tag, board, resetBoard, generation }) {
    if (!board || !isWork(tag)) return null;
    const twin = [...this.#store.state.savedBoards, ...this.#waiting].find(
      (entry) =>
        entry.board === board &&
        !entry.strokes &&
        (entry.group === tag.group || entry.title === tag.title),
    );
    const wasDeleted = cause === "return" && this.#codesSaved.has(board);
    if (twin || wasDeleted) return twin ?? null;

    return this.#enqueue(tag, { board, resetBoard }, generation);
  }

  /**
   * @param {Tag} tag
   * @param {Pick<Entry, "board" | "resetBoard" | "strokes">} cells
   * @param {bigint} generation
   */
  #enqueue({ group, title, showsNext }, cells, generation) {
    // The list is in order of this, and two changes may come within a millisecond.
    const savedAt = Math.max(Date.now(), (this.#store.state.savedBoards[0]?.savedAt ?? 0) + 1);
    /** @type {Entry} */
    const entry = {
      version: 2,
      id: uniqueId(),
      group,
      title,
      savedAt,
      ...cells,
      generation: String(generation),
      showsNext,
    };
    this.#waiting.add(entry);
    return entry;
  }

  /** @param {Entry} draft */
  #fold(draft) {
    if (this.#waiting.delete(draft)) return;
    const { savedBoards, tab } = this.#store.state;
    const saved = savedBoards.find(({ id }) => id === draft.id);
    if (!saved || saved.positions.some((position) => position.tab !== tab)) return;
    this.#boards.remove([draft]);
    this.#codesSaved.delete(draft.board);
    this.#list();
  }

  #list() {
    const savedBoards = this.#boards.list();
    const current = savedBoards.find(({ id }) => id === this.#current?.entry.id);
    if (current) this.#codesSaved.add(current.board);
    this.#store.set({ savedBoards });
  }

  /**
   * Each problem is told once, not again with every stroke.
   * @param {string | null} problem
   */
  #report(problem) {
    if (problem === this.#problem) return;
    this.#problem = problem;
    this.#store.set({
      storageNotice: problem === null ? null : { lines: [problem], choice: this.#escape },
    });
  }
}

/**
 * Null if the storage took it.
 * @param {() => void} write
 */
export function problemWith(write) {
  try {
    write();
    return null;
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    return error.name === "QuotaExceededError" ? PROBLEMS.full : PROBLEMS.blocked;
  }
}
