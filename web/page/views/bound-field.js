/** @import { Status } from "../../../bindings/engine-types.js" */
/** @import { PageStore } from "../state/page-state.js" */

/**
 * Ties a field to a fact about the game. What the user is typing is left alone while the game
 * runs, and a change that was refused or put off is taken back with the next frame.
 * @param {PageStore} store
 * @param {HTMLInputElement | HTMLSelectElement} field
 * @param {(status: Status) => string} read
 * @param {(value: string) => Promise<unknown>} commit
 */
export function bindField(store, field, read, commit) {
  let isBeingTyped = false;
  let commitsUnderWay = 0;

  function update() {
    const { frame } = store.state;
    if (!frame || isBeingTyped || commitsUnderWay > 0) return;
    const value = read(frame.status);
    if (value !== field.value) field.value = value;
  }

  store.watch(["frame"], update);
  field.addEventListener("keydown", (event) => {
    if (!isBeingTyped || /** @type {KeyboardEvent} */ (event).key !== "Escape") return;
    event.preventDefault();
    isBeingTyped = false;
    update();
  });
  field.addEventListener("input", () => (isBeingTyped = true));
  field.addEventListener("blur", () => (isBeingTyped = false));
  field.addEventListener("change", async () => {
    isBeingTyped = false;
    commitsUnderWay++;
    await commit(field.value);
    commitsUnderWay--;
  });
}
