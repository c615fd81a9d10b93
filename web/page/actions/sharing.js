import { LifeError } from "../../../bindings/life-error.js";
import { decodeBoard, encodeBoard } from "../storage/board-code.js";
import { writeClipboard } from "../platform/clipboard.js";
import { describeDiagnostic } from "../text/sentences.js";

/** @import { WorkerApi } from "../client/worker-client.js" */
/** @import { Work } from "../storage/saved-boards.js" */
/** @import { PageStore } from "../state/page-state.js" */
/** @import { fileActions } from "./files.js" */

/** Browsers take longer addresses, but mail and chat programs cut them. */
const LONGEST_CODE = 32_000;
/** Text that is longer is not worth compressing to find out. */
const LONGEST_SHARED_TEXT = 4 * 2 ** 20;

const LOCAL_ONLY = "It works on this computer only, until the page is on a web host.";

const isLocal = () => ["", "localhost", "127.0.0.1"].includes(location.hostname);

/**
 * Games that travel as a board code: in a link, or from the browser's storage.
 * @param {WorkerApi} worker
 * @param {PageStore} store
 * @param {ReturnType<typeof fileActions>} files
 */
export function sharingActions(worker, store, files) {
  /** @type {number | null} The revision that the address holds. */
  let linkedRevision = null;

  // Once the board has changed, a reload must not bring back what the link held.
  store.watch(["frame"], ({ frame }) => {
    if (linkedRevision === null || !frame || frame.status.revision <= linkedRevision) return;
    linkedRevision = null;
    history.replaceState(null, "", location.href.split("#")[0]);
  });

  /**
   * Says whether it opened.
   * @param {string} code
   * @param {Omit<import("./files.js").Opening, "source">} opening
   * @param {string} apology
   */
  async function openCode(code, opening, apology) {
    try {
      await files.load({ ...opening, source: decodeBoard(code) });
      return true;
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      store.set({ error: { text: `${apology} ${describeDiagnostic(error)}` } });
      return false;
    }
  }

  return {
    async share() {
      const { text, status } = await worker.backup("wanted");
      const code = text && text.length <= LONGEST_SHARED_TEXT ? await encodeBoard(text) : null;
      if (!code || code.length > LONGEST_CODE) {
        const lines = ["This pattern is too large for a link. Share it as a file instead."];
        const choice = { label: "Download the file", run: files.saveWhole };
        return store.set({ notice: { lines, choice } });
      }
      history.replaceState(null, "", `#${code}`);
      linkedRevision = status.revision;
      const remark = (await writeClipboard(location.href))
        ? `Link copied. ${isLocal() ? LOCAL_ONLY : "It opens this board, paused at this generation."}`
        : "The link is in the address bar: copy it from there.";
      store.set({ remark: { text: remark } });
    },

    /** Opens the board in the page's address, if there is one. */
    async openLink() {
      const code = location.hash.slice(1);
      if (!code) return;
      linkedRevision = null;
      const opening = { title: "Shared board", tag: /** @type {const} */ ({ kind: "given" }) };
      if (await openCode(code, opening, "This link is damaged and cannot be opened.")) {
        linkedRevision = store.state.backup?.status.revision ?? null;
      }
    },

    /** @param {Work} work */
    async restore({ board, title, showsNext, generation }) {
      if (await openCode(board, { title, tag: { showsNext } }, "The saved work is damaged.")) {
        await worker.goTo(BigInt(generation));
      }
    },
  };
}
