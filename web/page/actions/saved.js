import { LifeError } from "../../../bindings/life-error.js";
import { positionOf } from "../state/saved-work.js";
import { problemWith } from "../storage/problems.js";
import { cellsOf } from "../storage/stroke-journal.js";
import { describeDiagnostic } from "../text/sentences.js";

/** @import { Restorable } from "../../shared/protocol.js" */
/** @import { WorkerApi } from "../client/worker-client.js" */
/** @import { PageStore } from "../state/page-state.js" */
/** @import { Autosave } from "../storage/autosave.js" */
/** @import { SavedBoard, SavedBoards } from "../storage/saved-boards.js" */
/** @import { editingActions } from "./editing.js" */
/** @import { fileActions } from "./files.js" */
/** @import { playbackActions } from "./playback.js" */

/**
 * Boards that were here before: in the browser's storage, or in a backup.
 * @param {WorkerApi} worker
 * @param {PageStore} store
 * @param {{ boards: SavedBoards, autosave: Autosave }} storage
 * @param {object} actions
 * @param {ReturnType<typeof fileActions>} actions.files
 * @param {ReturnType<typeof playbackActions>} actions.playback
 * @param {ReturnType<typeof editingActions>} actions.editing
 */
export function savedActions(worker, store, { boards, autosave }, { files, playback, editing }) {
  /**
   * @param {Restorable} restorable
   * @param {bigint} generation
   * @param {boolean} isToRun
   */
  async function putBack(restorable, generation, isToRun) {
    const { revision } = await files.load(restorable.tag.title, () =>
      worker.restore(restorable, generation),
    );
    const arrival = playback.whenAt({ revision, generation });
    if (isToRun) arrival.then(playback.play);
    return { revision, arrival };
  }

  /** @param {() => void} write */
  function change(write) {
    const problem = problemWith(write);
    autosave.sync();
    if (problem) throw new LifeError(problem);
  }

  return {
    putBack,

    /** @param {SavedBoard} saved */
    async open(saved) {
      const { group, name: title, board, resetBoard } = saved;
      const { generation, showsNext } = positionOf(saved, store.state.tab);
      const tag = /** @type {const} */ ({ group, title, kind: "opened", showsNext });
      try {
        const { arrival } = await putBack(
          { tag, board, resetBoard, file: null },
          BigInt(generation),
          false,
        );
        arrival.then(() => {
          for (const stroke of saved.strokes ?? []) editing.stroke(cellsOf(stroke), stroke.state);
        });
      } catch (error) {
        if (!(error instanceof LifeError)) throw error;
        store.set({
          error: { text: `${title} could not be restored. ${describeDiagnostic(error)}` },
        });
      }
    },

    /** @type {(saved: SavedBoard, name: string) => void} */
    rename: ({ group, title }, name) => change(() => boards.rename(group, name.trim() || title)),

    /**
     * The storage is freed at once. The page holds on to them, for `undelete`.
     * @param {SavedBoard[]} versions
     */
    delete(versions) {
      store.set({ deletedBoards: [...store.state.deletedBoards, ...versions] });
      change(() => boards.remove(versions));
    },

    /** @param {SavedBoard[]} versions */
    undelete(versions) {
      change(() => {
        for (const { name, positions, ...entry } of versions) {
          boards.add(entry);
          for (const position of positions) boards.setPosition(entry.id, position);
          if (name !== entry.title) boards.rename(entry.group, name);
        }
      });
      store.set({
        deletedBoards: store.state.deletedBoards.filter((one) => !versions.includes(one)),
      });
    },
  };
}
