/**
 * A record whose fields can be watched. A field has changed when it holds another value, so
 * objects in it are replaced and never altered.
 * @template {object} State
 */
export class Store {
  /** @type {{ keys: (keyof State)[], listener: (state: State) => void }[]} */
  #watchers = [];

  /** @param {State} state */
  constructor(state) {
    /** @type {Readonly<State>} */
    this.state = state;
  }

  /** @param {Partial<State>} changes */
  set(changes) {
    const before = this.state;
    const after = { ...before, ...changes };
    this.state = after;
    for (const { keys, listener } of this.#watchers) {
      if (keys.some((key) => before[key] !== after[key])) listener(this.state);
    }
  }

  /**
   * Calls the listener now, and whenever one of the fields has changed.
   * @param {(keyof State)[]} keys
   * @param {(state: State) => void} listener
   */
  watch(keys, listener) {
    this.#watchers.push({ keys, listener });
    listener(this.state);
  }
}
