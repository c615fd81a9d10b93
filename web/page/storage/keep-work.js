import { uniqueId } from "../../shared/unique-id.js";
import { trackBookmark } from "./bookmark.js";

/** @import { WorkerClient } from "../client/worker-client.js" */
/** @import { PageStore } from "../state/page-state.js" */
/** @import { Autosave } from "./autosave.js" */
/** @import { StrokeJournal } from "./stroke-journal.js" */

const SYNC_INTERVAL_MS = 1000;

/** The same through reloads of one tab. */
export function tabId() {
  try {
    return (sessionStorage["life.tab"] ??= uniqueId());
  } catch {
    return uniqueId();
  }
}

/**
 * Joins the autosave to the worker's backups, to other tabs, and to the page's coming and going.
 * @param {WorkerClient} client
 * @param {PageStore} store
 * @param {{ autosave: Autosave, journal: StrokeJournal }} storage
 */
export function keepWork(client, store, { autosave, journal }) {
  /** @type {number | null} The last change but for strokes, while its backup is on the way. */
  let revisionDue = null;
  client.onNews((news) => {
    if (news.type === "changed") revisionDue = news.revision;
    if (news.type === "crashed") {
      revisionDue = null;
      journal.forgetUpTo(Infinity);
    }
    if (news.type !== "backup") return;
    if (news.backup.revision === revisionDue) revisionDue = null;
    journal.forgetUpTo(news.backup.revision);
    store.set({ backup: news.backup });
  });
  trackBookmark(store);

  // A backup takes milliseconds, or a second for a huge pattern. Only then does the browser ask.
  addEventListener("beforeunload", (event) => {
    if (revisionDue !== null) event.preventDefault();
  });
  addEventListener("pagehide", () => {
    autosave.position.save();
    journal.forgetUpTo(store.state.backup?.revision ?? 0);
    autosave.saveStrokes(journal.toStored());
  });
  addEventListener("visibilitychange", () => autosave.position.save());
  addEventListener("storage", () => autosave.sync());
  setInterval(() => autosave.catchUp(), SYNC_INTERVAL_MS);

  // Firefox asks the user, so this waits until there is something of theirs to keep.
  let hasAsked = false;
  store.watch(["savedBoards"], ({ savedBoards, backup }) => {
    if (hasAsked || !savedBoards.some(({ group }) => group === backup?.tag.group)) return;
    hasAsked = true;
    navigator.storage?.persist();
  });
}
