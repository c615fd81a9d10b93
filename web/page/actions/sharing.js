import { LifeError } from "../../../bindings/life-error.js";
import { decodeBoard } from "../../shared/board-code.js";
import { writeClipboard } from "../platform/clipboard.js";
import { describeDiagnostic } from "../text/sentences.js";

/** @import { WorkerApi } from "../client/worker-client.js" */
/** @import { PageState, PageStore } from "../state/page-state.js" */
/** @import { fileActions } from "./files.js" */
/** @import { savedActions } from "./saved.js" */
/** @import { setupActions } from "./setup.js" */

/** Browsers take longer addresses, but mail and chat programs cut them. */
const LONGEST_CODE = 32_000;
const LINK_TAG = /** @type {const} */ ({ title: "Shared board", kind: "given" });
const LOCAL_ONLY = "It works on this computer only, until the page is on a web host.";

const isLocal = () => ["", "localhost", "127.0.0.1"].includes(location.hostname);

/**
 * Boards that travel in the page's address.
 * @param {WorkerApi} worker
 * @param {PageStore} store
 * @param {object} actions
 * @param {ReturnType<typeof fileActions>} actions.files
 * @param {ReturnType<typeof savedActions>} actions.saved
 * @param {ReturnType<typeof setupActions>} actions.setup
 */
export function sharingActions(worker, store, { files, saved, setup }) {
  /** @type {number | null} The revision that the address holds. */
  let linkedRevision = null;

  // Once the board has changed, a reload must not bring back what the link held.
  store.watch(["frame"], ({ frame }) => {
    // Without a frame there is a new worker, which counts revisions afresh.
    if (linkedRevision === null || (frame && frame.status.revision <= linkedRevision)) return;
    linkedRevision = null;
    history.replaceState(history.state, "", location.href.split("#")[0]);
  });

  /** Opens the board in the page's address, if there is one. */
  async function openLink() {
    const code = location.hash.slice(1);
    if (!code) return;
    try {
      const open = () => worker.open(decodeBoard(code), "", LINK_TAG);
      linkedRevision = (await files.load(LINK_TAG.title, open)).revision;
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      const text = `This link is damaged and cannot be opened. ${describeDiagnostic(error)}`;
      store.set({ error: { text } });
    }
  }

  return {
    async share() {
      const { code, revision } = await worker.encode();
      if (!code || code.length > LONGEST_CODE) {
        const lines = ["This pattern is too large for a link. A file holds far more."];
        const choice = { label: "Download the file", run: files.saveWhole };
        return store.set({ notice: { lines, choice } });
      }
      history.replaceState(history.state, "", `#${code}`);
      linkedRevision = revision;
      const remark = (await writeClipboard(location.href))
        ? `Link copied. ${isLocal() ? LOCAL_ONLY : "It opens this board, paused at this generation."}`
        : "The link is in the address bar: copy it from there.";
      store.set({ remark: { text: remark } });
    },

    openLink,

    /**
     * Shows what belongs to an address that the browser has just moved to.
     * @param {PageState} [before] The page as it was when it last had this address.
     */
    async followAddress(before) {
      linkedRevision = null;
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
