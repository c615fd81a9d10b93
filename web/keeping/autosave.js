import { isMoving } from "../state/page-state.js";
import { encodeBoard } from "./board-code.js";

/** @import { Choice, Origin, PageState, PageStore } from "../state/page-state.js" */
/** @import { Work, WorkShelf } from "./work-shelf.js" */

const REST_MS = 250;
/** Text that is longer would not fit in a browser's storage even when compressed. */
const LONGEST_TEXT = 24 * 2 ** 20;

const PROBLEMS = {
  tooLarge: "This pattern is too large to be saved in the browser automatically.",
  full: "Your work is not being saved: this browser’s storage is full.",
  blocked: "Your work is not being saved: this browser’s storage is blocked.",
};

/**
 * Shelves the game whenever the user changes it, unless it is merely random. Each game that is
 * opened or dealt gets a place of its own. Running on changes only the generation noted with it,
 * so a drawing is not lost by being played to its end.
 */
export class Autosave {
  #store;
  #shelf;
  #escape;
  /** @type {{ origin: Origin, revision: number | null, id: string } | null} */
  #game = null;
  /** @type {Work | null} */
  #work = null;
  /** @type {string | null} */
  #problem = null;
  #saving = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #restTimer;

  /**
   * @param {PageStore} store
   * @param {WorkShelf} shelf
   * @param {Choice} escape What to offer when the work cannot be saved.
   */
  constructor(store, shelf, escape) {
    this.#store = store;
    this.#shelf = shelf;
    this.#escape = escape;
    store.set({ savedWork: shelf.list() });
    store.watch(["snapshot"], (state) => {
      this.#saving = this.#saving.then(() => this.#save(state));
    });
    store.watch(["frame", "isRunning"], (state) => {
      clearTimeout(this.#restTimer);
      if (!isMoving(state)) this.#restTimer = setTimeout(() => this.#noteGeneration(), REST_MS);
    });
  }

  /** Another tab has changed the shelf. If it dropped this tab's work, that goes back. */
  reload() {
    const savedWork = this.#shelf.list();
    this.#store.set({ savedWork });
    const work = this.#work;
    if (work && work.id === this.#game?.id && !savedWork.some(({ id }) => id === work.id)) {
      this.#put(work);
    }
  }

  /** @param {string} id */
  forget(id) {
    if (this.#work?.id === id) this.#work = null;
    this.#shelf.remove(id);
    this.#store.set({ savedWork: this.#shelf.list() });
  }

  /** @param {PageState} state */
  async #save({ snapshot, origin, showsNext }) {
    if (!snapshot) return;
    if (this.#game?.origin !== origin) {
      this.#game = { origin, revision: origin.ordinaryRevision, id: newId() };
      this.#work = null;
      this.#report(null);
    }
    const { text, status } = snapshot;
    if (status.isRandom || status.revision === this.#game.revision) return;
    this.#game.revision = status.revision;
    // An emptied board is no work, and must not take the place of what was on it.
    if (status.population === 0n) return;
    if (!text || text.length > LONGEST_TEXT) return this.#report(PROBLEMS.tooLarge);

    const board = await encodeBoard(text);
    // The same board is shelved once. The next change goes to this game's own place all the same.
    const twin = this.#shelf.list().find((work) => work.board === board);
    this.#put({
      version: 1,
      id: twin?.id ?? this.#game.id,
      title: origin.title,
      savedAt: 0,
      board,
      generation: String(status.generation),
      showsNext,
    });
  }

  #noteGeneration() {
    const { frame, origin } = this.#store.state;
    if (!this.#work || !frame || this.#problem || origin !== this.#game?.origin) return;
    const generation = String(frame.status.generation);
    if (frame.status.revision === this.#game.revision && generation !== this.#work.generation) {
      this.#put({ ...this.#work, generation });
    }
  }

  /** @param {Work} work */
  #put(work) {
    try {
      this.#shelf.put({ ...work, savedAt: Date.now() });
    } catch (error) {
      const isFull = error instanceof Error && error.name === "QuotaExceededError";
      return this.#report(isFull ? PROBLEMS.full : PROBLEMS.blocked);
    }
    this.#work = work;
    this.#report(null);
    this.#store.set({ savedWork: this.#shelf.list() });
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

function newId() {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}
