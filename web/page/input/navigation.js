import { uniqueId } from "../../shared/unique-id.js";

/** @import { Mount } from "../actions/index.js" */
/** @import { PageState } from "../state/page-state.js" */

/**
 * Links that are opened in this page, and the browser's Back and Forward. Each entry of the
 * browser's history is stamped, and gets back the board that it was left with.
 * @type {Mount}
 */
export function listenToNavigation(store, { sharing }) {
  /** @type {Map<string, PageState>} The page as it left each entry, by the entry's stamp. */
  const leftWith = new Map();
  let stamp = stampEntry();
  let moving = Promise.resolve();

  async function follow() {
    await sharing.leaveAddress();
    if (stampEntry() === stamp) return;
    leftWith.set(stamp, store.state);
    stamp = stampEntry();
    await sharing.followAddress(leftWith.get(stamp));
  }

  // One at a time, so that no entry is left with the board of the one before it.
  addEventListener("popstate", () => (moving = moving.then(follow)));
}

/** @returns {string} */
function stampEntry() {
  if (!history.state) history.replaceState(uniqueId(), "");
  return history.state;
}
