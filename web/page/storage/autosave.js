import { isMoving } from "../state/page-state.js";
import { encodeBoard } from "./board-code.js";

/** @import { Choice, PageState, PageStore } from "../state/page-state.js" */
/** @import { Frame, Backup } from "../../shared/protocol.js" */
/** @import { Work, SavedBoards } from "./saved-boards.js" */

const REST_MS = 250;
/** Text that is longer would not fit in a browser's storage even when compressed. */
const LONGEST_STORED_TEXT = 24 * 2 ** 20;

const PROBLEMS = {
  tooLarge: "This pattern is too large to be saved in the browser automatically.",
  full: "Your work is not being saved: this browser’s storage is full. The Files tab can delete older boards.",
  blocked: "Your work is not being saved: this browser’s storage is blocked.",
};

/**
 * Saves the user's work whenever it is changed. Running on changes only the generation noted with
 * it. A game has two places, for edits where it began and for edits later on, so that neither
 * playing it nor touching it afterwards loses the original.
 */
export class Autosave {
  #store;
  #saved;
  #escape;
  /** @type {Map<string, bigint>} The generation at which each game was first saved, by its id. */
  #beginnings = new Map();
  /** @type {{ id: string, revision: number } | null} The last change that was dealt with. */
  #change = null;
  /** @type {Work | null} */
  #work = null;
  /** @type {string | null} */
  #problem = null;
  #saving = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #restTimer;

  /**
   * @param {PageStore} store
   * @param {SavedBoards} saved
   * @param {Choice} escape What to offer when the work cannot be saved.
   */
  constructor(store, saved, escape) {
    this.#store = store;
    this.#saved = saved;
    this.#escape = escape;
    store.set({ savedWork: saved.list() });
    store.watch(["backup"], (state) => {
      this.#saving = this.#saving.then(() => this.#save(state));
    });
    store.watch(["frame", "isRunning"], (state) => {
      clearTimeout(this.#restTimer);
      if (!isMoving(state)) this.#restTimer = setTimeout(() => this.#noteGeneration(), REST_MS);
    });
  }

  /** Another tab has changed the saved. If it dropped this tab's work, that goes back. */
  reload() {
    const savedWork = this.#saved.list();
    this.#store.set({ savedWork });
    const work = this.#work;
    if (work && !savedWork.some(({ id }) => id === work.id)) {
      this.#put(work);
    }
  }

  /** @param {string} id */
  forget(id) {
    if (this.#work?.id === id) this.#work = null;
    this.#saved.remove(id);
    this.#store.set({ savedWork: this.#saved.list() });
  }

  /** @param {PageState} state */
  async #save({ backup, showsNext }) {
    if (!backup || this.#isDealtWith(backup)) return;
    const { text, status, tag } = backup;
    if (tag.id !== this.#change?.id) this.#report(null);
    this.#change = { id: tag.id, revision: status.revision };
    this.#work = null;
    // An emptied board must not take the place of what was on it.
    if (tag.kind !== "work" || status.population === 0n) return;
    if (!text || text.length > LONGEST_STORED_TEXT) return this.#report(PROBLEMS.tooLarge);

    const beginning = this.#beginnings.get(tag.id) ?? status.firstGeneration;
    this.#beginnings.set(tag.id, beginning);
    const id = status.firstGeneration === beginning ? tag.id : `${tag.id}-later`;
    const board = await encodeBoard(text);
    // The same board is saved once.
    const twin = this.#store.state.savedWork.find((work) => work.board === board);
    this.#put({
      version: 1,
      id: twin?.id ?? id,
      title: twin?.title ?? tag.title,
      savedAt: 0,
      board,
      generation: String(status.generation),
      showsNext,
    });
  }

  /** @param {Backup | Frame} moment */
  #isDealtWith({ tag, status }) {
    return tag.id === this.#change?.id && status.revision === this.#change.revision;
  }

  #noteGeneration() {
    const { frame } = this.#store.state;
    if (!this.#work || !frame || this.#problem || !this.#isDealtWith(frame)) return;
    const generation = String(frame.status.generation);
    if (generation !== this.#work.generation) this.#put({ ...this.#work, generation });
  }

  /** @param {Work} work */
  #put(work) {
    try {
      this.#saved.put({ ...work, savedAt: Date.now() });
    } catch (error) {
      const isFull = error instanceof Error && error.name === "QuotaExceededError";
      return this.#report(isFull ? PROBLEMS.full : PROBLEMS.blocked);
    }
    this.#work = work;
    this.#report(null);
    this.#store.set({ savedWork: this.#saved.list() });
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
