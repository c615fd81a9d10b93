// Everything that the user can do to the game. Views call these, and never the worker.

import { Cancelled } from "../../../bindings/cancelled.js";
import { LifeError } from "../../../bindings/life-error.js";
import { WorkerLost } from "../client/worker-client.js";
import { describeDiagnostic } from "../text/sentences.js";
import { courseActions } from "./course.js";
import { cursorActions } from "./cursor.js";
import { editingActions } from "./editing.js";
import { fileActions } from "./files.js";
import { pageActions } from "./page.js";
import { playbackActions } from "./playback.js";
import { predictionActions } from "./prediction.js";
import { savedActions } from "./saved.js";
import { setupActions } from "./setup.js";
import { sharingActions } from "./sharing.js";
import { soupActions } from "./soups.js";

/** @import { WorkerApi } from "../client/worker-client.js" */
/** @import { PageStore } from "../state/page-state.js" */
/** @import { StrokeJournal } from "../storage/stroke-journal.js" */

/** @typedef {ReturnType<typeof createActions>} Actions */

/**
 * Sets up one part of the page, which from then on follows the store by itself.
 * @typedef {(store: PageStore, actions: Actions) => void} Mount
 */

/**
 * An error goes when the user does something else. But one may pause to read it, and the board must
 * not shift under a stroke.
 */
const LEAVES_ERROR = new Set(["togglePlay", "paint", "endStroke", "mark", "updateLink"]);

/**
 * @param {WorkerApi} worker
 * @param {PageStore} store
 * @param {Parameters<typeof savedActions>[2] & { journal: StrokeJournal }} storage
 * @param {() => void} withdrawRequests
 * @param {() => Worker} createSoupWorker
 */
export function createActions(worker, store, storage, withdrawRequests, createSoupWorker) {
  const files = fileActions(worker, store);
  const playback = playbackActions(worker, store);
  const editing = editingActions(worker, store, files, storage.journal);
  const setup = setupActions(worker, store);
  const prediction = predictionActions(worker, store, playback);
  const saved = savedActions(worker, store, storage, { files, playback, editing });
  const sharing = sharingActions(worker, store, { files, playback, prediction, saved, setup });
  const { pan, zoom, fit, follow, thumbnail, preview, listObjects, pictureOf } = worker;
  const groups = {
    playback,
    setup,
    files,
    sharing,
    editing,
    cursor: cursorActions(worker, store, { editing, prediction }),
    prediction,
    course: courseActions(worker, store, { files, prediction, sharing }),
    page: pageActions(store, playback, withdrawRequests),
    saved,
    soups: soupActions(worker, store, files, createSoupWorker),
    view: { pan, zoom, fit, follow, thumbnail, preview, listObjects, pictureOf },
  };
  /** @param {object} group */
  const onlyLooks = (group) =>
    [groups.view, groups.cursor, groups.page].some((one) => one === group);

  return mapValues(groups, (group) =>
    mapValues(group, (action, name) => async (/** @type {unknown[]} */ ...args) => {
      if (!onlyLooks(group) && !LEAVES_ERROR.has(name)) store.set({ error: null });
      try {
        return await action(...args);
      } catch (error) {
        showFailure(store, error);
      }
    }),
  );
}

/**
 * @param {PageStore} store
 * @param {unknown} error
 */
export function showFailure(store, error) {
  // Recovery tells of a lost worker once, not for each request that it took with it.
  if (error instanceof WorkerLost) return;
  if (error instanceof Cancelled) return store.set({ remark: { text: "Cancelled." } });
  if (error instanceof LifeError) return store.set({ error: { text: describeDiagnostic(error) } });
  store.set({ error: { text: `Something went wrong: ${error}` } });
  reportError(error);
}

/**
 * @template {object} T
 * @param {T} record
 * @param {(value: any, key: string) => unknown} replace Gives a value of the same shape.
 */
function mapValues(record, replace) {
  const entries = Object.entries(record).map(([key, value]) => [key, replace(value, key)]);
  return /** @type {T} */ (Object.fromEntries(entries));
}
