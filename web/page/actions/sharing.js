import { LifeError } from "../../../bindings/life-error.js";
import { decodeBoard } from "../../shared/board-code.js";
import { uniqueId } from "../../shared/unique-id.js";
import { writeClipboard } from "../platform/clipboard.js";
import { addressWith, isLocal, LOCAL_ONLY, readLinkOptions } from "../state/link-options.js";
import { describeDiagnostic } from "../text/sentences.js";

/** @import { WorkerApi } from "../client/worker-client.js" */
/** @import { LinkOptions } from "../state/link-options.js" */
/** @import { Link, PageState, PageStore } from "../state/page-state.js" */
/** @import { fileActions } from "./files.js" */
/** @import { playbackActions } from "./playback.js" */
/** @import { predictionActions } from "./prediction.js" */
/** @import { savedActions } from "./saved.js" */
/** @import { setupActions } from "./setup.js" */

/** Browsers take longer addresses, but mail and chat programs cut them. */
const LONGEST_CODE = 32_000;
const MOST_COMPLAINTS = 5;
const LINK_TAG = /** @type {const} */ ({ title: "Shared board", kind: "given" });

/**
 * Boards that travel in the page's address.
 * @param {WorkerApi} worker
 * @param {PageStore} store
 * @param {object} actions
 * @param {ReturnType<typeof fileActions>} actions.files
 * @param {ReturnType<typeof playbackActions>} actions.playback
 * @param {ReturnType<typeof predictionActions>} actions.prediction
 * @param {ReturnType<typeof savedActions>} actions.saved
 * @param {ReturnType<typeof setupActions>} actions.setup
 */
export function sharingActions(worker, store, { files, playback, prediction, saved, setup }) {
  /** @type {number | null} The revision that the address holds. */
  let linkedRevision = null;
  /** That of the board which a link last opened. */
  let openedGroup = "";

  // Once the board has changed, a reload must not bring back what the link held.
  store.watch(["frame"], ({ frame }) => {
    // Without a frame there is a new worker, which counts revisions afresh.
    if (linkedRevision === null || (frame && frame.status.revision <= linkedRevision)) return;
    // Neither Reset nor the course makes anything that a reload could lose.
    const tag = frame?.tag;
    if (tag?.lesson || (tag?.group === openedGroup && tag.kind === "given")) return;
    linkedRevision = null;
    history.replaceState(history.state, "", addressWith({}));
  });

  /** @param {string} code Says whether it has opened. */
  async function openBoard(code) {
    try {
      const tag = { ...LINK_TAG, group: uniqueId() };
      const open = () => worker.open(decodeBoard(code), "", tag);
      linkedRevision = (await files.load(tag.title, open)).revision;
      openedGroup = tag.group;
      return true;
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      const text = `This link is damaged and cannot be opened. ${describeDiagnostic(error)}`;
      store.set({ error: { text } });
      return false;
    }
  }

  /** Does what the page's address asks for. With no board there, the options are for the one in view. */
  async function openLink() {
    const code = location.hash.slice(1);
    if (code && !(await openBoard(code))) return;
    const { options, complaints } = readLinkOptions(location.search);
    if (complaints.length > 0) {
      const line = `Part of this link is ignored: ${complaints.slice(0, MOST_COMPLAINTS).join("; ")}.`;
      store.set({ notice: { lines: [...(store.state.notice?.lines ?? []), line] } });
    }
    await applyOptions(options, code ? openedGroup : "random");
  }

  /**
   * @param {LinkOptions} options
   * @param {string} board The key of its caption.
   */
  async function applyOptions(options, board) {
    const { caption } = options;
    if (caption !== undefined)
      store.set({ captions: { ...store.state.captions, [board]: caption } });
    if (options.learn) store.set({ isTeaching: true });
    if (options.present) store.set({ isPresenting: true, showsNext: false });
    if (options.speed) await playback.setSpeed(options.speed);
    if (options.play) await playback.play();
    if (options.predict) await prediction.start().catch(ignoreExercise);
  }

  /** @param {unknown} error */
  function ignoreExercise(error) {
    if (!(error instanceof LifeError)) throw error;
    store.set({ notice: { lines: [`The exercise is ignored: ${error.message}.`] } });
  }

  /** @returns {Promise<Link>} */
  async function updateLink() {
    const { code, ...moment } = await worker.encode();
    const link = { ...moment, code: code && code.length <= LONGEST_CODE ? code : null };
    store.set({ link });
    return link;
  }

  return {
    updateLink,

    present: () =>
      applyOptions(
        { ...store.state.linkOptions, present: true },
        store.state.frame?.tag.group ?? "",
      ),

    async share() {
      const { code, revision } = await updateLink();
      if (!code) {
        const lines = ["This pattern is too large for a link. A file holds far more."];
        const choice = { label: "Download the file", run: files.saveWhole };
        return store.set({ notice: { lines, choice } });
      }
      const { linkOptions, panel } = store.state;
      history.replaceState(history.state, "", `${addressWith(linkOptions)}#${code}`);
      [linkedRevision, openedGroup] = [revision, ""];
      const opens = `It opens this board, ${linkOptions.play ? "playing from" : "paused at"} this generation.`;
      const text = (await writeClipboard(location.href))
        ? `Link copied. ${isLocal() ? LOCAL_ONLY : opens}`
        : "The link is in the address bar: copy it from there.";
      store.set({ remark: { text, offersSharing: panel !== "share" } });
    },

    /** @param {string} snippet */
    async copySnippet(snippet) {
      const isCopied = await writeClipboard(snippet);
      store.set({
        remark: { text: isCopied ? "Copied." : "Select the text, and copy it by hand." },
      });
    },

    openLink,

    /** Settles once the store holds the last change that was made at the address just left. */
    async leaveAddress() {
      linkedRevision = null;
      await worker.whenBackedUp();
    },

    /**
     * Shows what belongs to an address that the browser has just moved to.
     * @param {PageState} [before] The page as it was when it last had this address.
     */
    async followAddress(before) {
      if (!before?.bookmark) return location.hash ? openLink() : setup.startAfresh();
      const { bookmark, backup, isRunning } = before;
      if (bookmark.backup !== backup) {
        throw new LifeError("the board that was here is too large for a backup; Undo may reach it");
      }
      const { revision } = await saved.putBack(backup, bookmark.generation, isRunning);
      if (location.hash) linkedRevision = revision;
    },
  };
}
