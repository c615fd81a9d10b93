import { LifeError } from "../../../bindings/life-error.js";
import { randomSoup } from "../content/soup.js";
import { middleCell } from "../../shared/geometry/placement.js";
import { readClipboard, writeClipboard } from "../platform/clipboard.js";
import { heldBox, NO_CELLS_CHOSEN } from "../state/page-state.js";
import { countOf } from "../text/numbers.js";
import { describeDiagnostic } from "../text/sentences.js";

/** @import { Point, Turn } from "../../../bindings/engine-types.js" */
/** @import { WorkerApi } from "../client/worker-client.js" */
/** @import { PageStore } from "../state/page-state.js" */
/** @import { StrokeJournal } from "../storage/stroke-journal.js" */
/** @import { fileActions } from "./files.js" */

const PASTED = "the pasted text";

/**
 * Changing cells by hand. What works on the selection works on everything when there is none.
 * @param {WorkerApi} worker
 * @param {PageStore} store
 * @param {ReturnType<typeof fileActions>} files
 * @param {StrokeJournal} journal
 */
export function editingActions(worker, store, files, journal) {
  /** Stands in for a clipboard that the browser keeps from the page. */
  let lastCopied = "";

  /** @param {string} text */
  const remark = (text) => store.set({ remark: { text } });

  /** @param {Point[]} cells */
  function paint(cells) {
    journal.add(cells);
    return worker.paint(cells);
  }

  const endStroke = () => journal.end(worker.endStroke());
  /** @param {Point[]} cells */
  const stroke = (cells) => Promise.all([paint(cells), endStroke()]);

  async function copy() {
    const text = await worker.copy(store.state.selection);
    if (text === null) return remark("There is nothing to copy.");
    lastCopied = text;
    remark((await writeClipboard(text)) ? "Copied as RLE." : "Copied, for this page only.");
  }

  /**
   * Takes a pattern in hand to be placed. A generation file is a whole board, so it opens instead.
   * @param {string} text
   */
  async function hold(text) {
    const { width, height, format, rule, warnings } = await worker.hold(text);
    if (format === "generation") return files.open({ source: text, title: PASTED });
    const { frame, pointer, cursor } = store.state;
    if (width === 0n || !frame) return remark("That pattern has no live cells.");

    const lines = warnings.map(describeDiagnostic);
    if (rule !== frame.status.rule) {
      lines.push(`This pattern is for the rule ${rule}, and the board runs ${frame.status.rule}.`);
    }
    store.set({
      held: { width, height, text, at: pointer ?? cursor ?? middleCell(frame.placement) },
      selection: null,
      notice: lines.length > 0 ? { lines } : null,
    });
  }

  /** @param {string} text */
  async function pasteText(text) {
    try {
      await hold(text);
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      const message = `Could not read ${PASTED}. ${describeDiagnostic(error)}`;
      store.set({ error: { text: message, showsFormat: /^\s*generation/i.test(text) } });
    }
  }

  /** @param {"undo" | "redo"} direction */
  async function undoOrRedo(direction) {
    store.set({ isRunning: false, selection: null, remark: null });
    const tag = await worker.undoOrRedo(direction);
    if (tag) store.set({ ...NO_CELLS_CHOSEN, showsNext: tag.showsNext });
  }

  return {
    paint,
    endStroke,
    stroke,

    /** @param {Point} cell */
    async toggleCell(cell) {
      if (store.state.frame?.placement.viewport.scale) return remark("Zoom in to draw.");
      await stroke([cell]);
    },

    selectAll: async () => store.set({ selection: await worker.everything() }),

    clear: () => worker.erase(store.state.selection),
    fill: () => worker.fill(store.state.selection, randomSoup(store.state.density)),
    copy,

    async cut() {
      const { selection } = store.state;
      await copy();
      await worker.erase(selection);
    },

    hold,
    pasteText,

    async pasteClipboard() {
      const text = (await readClipboard()) || lastCopied;
      if (text) await pasteText(text);
      else remark("The page cannot see anything to paste. Try Ctrl+V.");
    },

    async placeHeld() {
      const corner = heldBox(store.state);
      if (!corner) return;
      store.set({ held: null, notice: null, remark: null });
      const missed = await worker.paste(corner);
      if (missed > 0n) remark(`${countOf(missed, "cell")} fell outside the board.`);
    },

    async openHeld() {
      const { held } = store.state;
      if (held) await files.open({ source: held.text, title: PASTED });
    },

    /** @param {Turn} turn */
    async turn(turn) {
      const { held, selection } = store.state;
      if (held) {
        const size = await worker.turnHeld(turn);
        store.set({ held: store.state.held && { ...store.state.held, ...size } });
      } else {
        const box = await worker.turn(selection, turn);
        if (selection) store.set({ selection: box });
      }
    },

    undo: () => undoOrRedo("undo"),
    redo: () => undoOrRedo("redo"),
  };
}
