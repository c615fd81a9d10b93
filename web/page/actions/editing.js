import { LifeError } from "../../../bindings/life-error.js";
import { middleOf } from "../../shared/geometry/boxes.js";
import { showsCell } from "../../shared/geometry/placement.js";
import { randomSoup } from "../content/soup.js";
import { readClipboard, writeClipboard } from "../platform/clipboard.js";
import { isRuleText } from "../platform/read-file.js";
import { cellBeside, dotsToCells, NO_CELLS_CHOSEN, startingCell } from "../state/page-state.js";
import { countOf } from "../text/numbers.js";
import { describeDiagnostic } from "../text/sentences.js";

/** @import { Box, Held, Point, Turn } from "../../../bindings/engine-types.js" */
/** @import { Pixel } from "../../shared/geometry/camera.js" */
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
  /** @type {Box | null} The selection that has been turned or moved. Choosing any other puts it down. */
  let floating = null;

  function region() {
    const { selection } = store.state;
    return { box: selection, isFloating: selection !== null && selection === floating };
  }

  /** @param {Promise<Box | null>} request One that has been sent for the present `region()`. */
  async function followFloating(request) {
    floating = store.state.selection;
    const box = await request;
    if (region().isFloating) store.set({ selection: (floating = box) });
  }

  /** @param {Held} size */
  const resizeHeld = (size) =>
    store.set({ held: store.state.held && { ...store.state.held, ...size } });

  /** @param {string} text */
  const remark = (text) => store.set({ remark: { text } });

  /** @param {Point[]} cells */
  function paint(cells, state = store.state.drawnState) {
    journal.add(cells, state);
    return worker.paint(cells, state);
  }

  const endStroke = () => journal.end(worker.endStroke());
  /** @type {(cells: Point[], state?: number) => Promise<unknown>} */
  const stroke = (cells, state) => Promise.all([paint(cells, state), endStroke()]);

  /** @param {string | null} text */
  async function toClipboard(text) {
    if (text === null) return remark("There is nothing to copy.");
    lastCopied = text;
    remark((await writeClipboard(text)) ? "Copied as RLE." : "Copied, for this page only.");
  }

  /**
   * Takes a pattern in hand to be placed. A generation file is a whole board, so it opens instead.
   * @param {string} text
   * @param {boolean} [opens] Whether any other pattern opens too.
   */
  async function hold(text, opens = false) {
    const { width, height, format, rule, warnings } = await worker.hold(text);
    if (format === "generation" || (opens && width > 0n))
      return files.open({ source: text, title: PASTED });
    const { frame } = store.state;
    if (width === 0n || !frame) {
      return store.set({ held: null, remark: { text: "That pattern has no live cells." } });
    }

    const lines = warnings.map(describeDiagnostic);
    if (rule !== frame.status.rule) {
      lines.push(`This pattern is for the rule ${rule}, and the board runs ${frame.status.rule}.`);
    }
    const at = startingCell(store.state, frame);
    store.set({
      held: { width, height, at, warning: lines.join(" ") || null },
      selection: null,
      remark: null,
    });
  }

  /**
   * Nobody wants to add to a random board that they have not touched, unless with its own cells.
   * @param {string} text
   */
  async function pasteText(text) {
    if (isRuleText(text)) return files.takeRules([{ source: text, title: PASTED }]);
    const isCopiedHere = text.replaceAll("\r", "") === lastCopied;
    const opens = store.state.frame?.tag.kind === "random" && !isCopiedHere;
    try {
      await hold(text, opens);
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      if (error.missingRule) return files.open({ source: text, title: PASTED });
      const message = `Could not read ${PASTED}. ${describeDiagnostic(error)}`;
      store.set({ error: { text: message, showsFormat: /^\s*generation/i.test(text) } });
    }
  }

  /** @param {"undo" | "redo"} direction */
  async function undoOrRedo(direction) {
    // The pupil means a dot, and would lose the board.
    if (store.state.prediction) return remark("To take a dot away, choose its cell again.");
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

    clear: () => worker.erase(region()),
    fill: () => worker.fill(region(), randomSoup(store.state.density)),
    copy: async () => toClipboard(await worker.copy(region())),
    cut: async () => toClipboard(await worker.cut(region())),

    hold,
    pasteText,

    async pasteClipboard() {
      const text = (await readClipboard()) || lastCopied;
      if (text) await pasteText(text);
      else remark("The page cannot see anything to paste. Try Ctrl+V.");
    },

    async placeHeld() {
      const { held } = store.state;
      if (!held) return;
      store.set({ held: null, remark: null });
      const missed = await worker.paste(held.at);
      const isOfOtherRule = held.warning !== null;
      if (missed === 0n) return;
      remark(
        `${countOf(missed, "cell")} fell outside the board${isOfOtherRule ? " or the rule’s states" : ""}.`,
      );
    },

    async openHeld() {
      if (!store.state.held) return;
      const { text } = await worker.saveHeld();
      await files.open({ source: text, title: PASTED });
    },

    /** @param {Turn} turn */
    async turn(turn) {
      const { held, frame } = store.state;
      if (frame?.rule.isHexagonal)
        remark("On hexagons a quarter turn or a flip distorts the shape. A half turn keeps it.");
      if (held) resizeHeld(await worker.turnHeld(turn));
      else await followFloating(worker.turn(region(), turn));
    },

    /** Takes the selection, or the pattern in hand, to its next generation by itself. */
    async advance() {
      if (store.state.held) resizeHeld(await worker.advanceHeld());
      else await followFloating(worker.advance(region()));
    },

    /** @param {Pixel} direction By one dot on the screen. */
    async nudge(direction) {
      const offset = dotsToCells(store.state, direction);
      const { held, selection, frame } = store.state;
      if (held)
        return store.set({ held: { ...held, at: cellBeside(store.state, held.at, direction) } });
      const wasInView = selection && frame && showsCell(frame.placement, middleOf(selection));
      await followFloating(worker.nudge(region(), offset));
      if (wasInView && floating) await worker.reveal(middleOf(floating));
    },

    undo: () => undoOrRedo("undo"),
    redo: () => undoOrRedo("redo"),
  };
}
