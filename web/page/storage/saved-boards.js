/**
 * A game that the user uploaded or drew. It is stored as JSON under a key of its own, so that two
 * tabs never write over each other.
 * @typedef {object} Work
 * @property {1} version
 * @property {string} id
 * @property {string} title
 * @property {number} savedAt Milliseconds since 1970.
 * @property {string} board As it was at the last edit; see `board-code.js`.
 * @property {string} generation The one that the game has since been left on.
 * @property {boolean} showsNext
 */

const KEY_PREFIX = "life.work.";
export const MOST_SAVED_BOARDS = 20;

/** The user's latest games in the browser's storage. */
export class SavedBoards {
  #openStorage;

  /** @param {() => Storage} openStorage Throws where storage is blocked. */
  constructor(openStorage) {
    this.#openStorage = openStorage;
  }

  /** Newest first. */
  list() {
    try {
      const storage = this.#openStorage();
      return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "")
        .filter((key) => key.startsWith(KEY_PREFIX))
        .flatMap((key) => parseWork(storage.getItem(key) ?? "") ?? [])
        .sort((a, b) => b.savedAt - a.savedAt);
    } catch {
      return [];
    }
  }

  /**
   * Throws where storage is blocked or full: older work is never dropped to make room for bytes.
   * @param {Work} work
   */
  put(work) {
    this.#openStorage().setItem(KEY_PREFIX + work.id, JSON.stringify(work));
    for (const { id } of this.list().slice(MOST_SAVED_BOARDS)) this.remove(id);
  }

  /** @param {string} id */
  remove(id) {
    this.#openStorage().removeItem(KEY_PREFIX + id);
  }
}

/**
 * Null for what another version wrote, which is left alone.
 * @param {string} json
 * @returns {Work | null}
 */
function parseWork(json) {
  try {
    const work = JSON.parse(json);
    const hasTexts = [work.id, work.title, work.board].every((text) => typeof text === "string");
    return work.version === 1 && hasTexts && /^\d+$/.test(work.generation) ? work : null;
  } catch {
    return null;
  }
}
