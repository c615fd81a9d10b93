// All that the page knows. Actions write it, and views read it; the game itself is in the worker.

import { DEFAULT_SPEED } from "../content/speeds.js";
import { Store } from "./store.js";

/** @import { Box, FormatInfo, Held, Point, Size } from "../../bindings/engine-types.js" */
/** @import { Area } from "../geometry/camera.js" */
/** @import { Work } from "../keeping/work-shelf.js" */
/** @import { Source } from "../worker/file-requests.js" */
/** @import { Frame, Snapshot } from "../worker/protocol.js" */

/** @typedef {"draw" | "move" | "select"} Tool */
/** @typedef {{ label: string, run: () => unknown }} Choice */

/**
 * Something that stays above the board until it is dealt with. `refusal` names the way to say no.
 * @typedef {{ lines: string[], choice?: Choice, refusal?: string }} Notice
 */

/**
 * Where the game on the board came from.
 * @typedef {object} Origin
 * @property {string} title
 * @property {{ source: Source, fileName: string } | null} file Null for a random game.
 * @property {number | null} ordinaryRevision The revision that is not yet the user's own work, such
 *   as a library pattern before its first edit.
 * @property {number} [randomRevision] The revision that stands in for a random game, after a crash.
 */

/**
 * @typedef {object} PageState
 * @property {boolean} isReady Whether the worker has a game to show.
 * @property {Frame | null} frame
 * @property {FormatInfo[]} formats
 * @property {Area} area The room that one board has.
 * @property {boolean} isRunning
 * @property {number} speed Generations a second.
 * @property {number} density Of random cells, from 0 to 1.
 * @property {Size} dealSize The size of the last random board.
 * @property {Origin} origin
 * @property {Snapshot | null} snapshot The latest.
 * @property {Work[]} savedWork Newest first.
 * @property {Tool} tool
 * @property {Point | null} pointer The cell under the mouse or finger.
 * @property {Point | null} cursor The keyboard's cell.
 * @property {Box | null} selection
 * @property {(Held & { text: string, at: Point }) | null} held The pattern that is being pasted,
 *   and the cell under its middle.
 * @property {boolean} showsNext
 * @property {boolean} isTeaching
 * @property {string | null} panel The side panel's open tab.
 * @property {{ title: string, share: number | null } | null} opening The file that is being read.
 * @property {{ text: string, showsFormat?: boolean } | null} error
 * @property {string | null} breakdown Why there is no engine, and will be none until a reload.
 * @property {Notice | null} notice
 * @property {Notice | null} storageNotice
 * @property {{ text: string, offersUndo?: boolean } | null} remark A passing word under the board.
 * @property {boolean} isDark Canvases must be painted again when the theme changes.
 * @property {boolean} prefersCalm Whether the user asks for reduced motion.
 */

/** @typedef {Store<PageState>} PageStore */

/**
 * The origin of a random or blank board, named for what it may become.
 * @returns {Origin}
 */
export const newDrawing = () => ({ title: "Drawing", file: null, ordinaryRevision: null });

/** @returns {PageStore} */
export function createPageStore() {
  return new Store(
    /** @type {PageState} */ ({
      isReady: false,
      frame: null,
      formats: [],
      area: { width: 1, height: 1 },
      isRunning: true,
      speed: DEFAULT_SPEED,
      density: 0.3,
      dealSize: { rows: 1, columns: 1 },
      origin: newDrawing(),
      snapshot: null,
      savedWork: [],
      tool: "draw",
      pointer: null,
      cursor: null,
      selection: null,
      held: null,
      showsNext: false,
      isTeaching: false,
      panel: null,
      opening: null,
      error: null,
      breakdown: null,
      notice: null,
      storageNotice: null,
      remark: null,
      isDark: false,
      prefersCalm: false,
    }),
  );
}

/**
 * Whether the game is running or on its way to a generation.
 * @param {PageState} state
 */
export const isMoving = ({ isRunning, frame }) => isRunning || Boolean(frame?.journey);

/**
 * The cell to explain: there is none while a dot on the screen is many cells.
 * @param {PageState} state
 */
export function pointedCell({ pointer, cursor, frame }) {
  return frame?.placement.viewport.scale === 0 ? (pointer ?? cursor) : null;
}

/**
 * Where the pattern that is being pasted would land.
 * @param {PageState} state
 * @returns {Box | null}
 */
export function heldBox({ held }) {
  if (!held) return null;
  const { at, width, height } = held;
  return { x: at.x - width / 2n, y: at.y - height / 2n, width, height };
}

/**
 * What a drag on the board does now. There is no drawing while a dot is many cells.
 * @param {PageState} state
 * @returns {Tool | "place"}
 */
export function toolInHand({ held, tool, frame }) {
  if (held) return "place";
  return tool === "draw" && frame?.placement.viewport.scale ? "move" : tool;
}

/**
 * The saved work to offer, while the board holds nothing of the user's own.
 * @param {PageState} state
 * @returns {Work | undefined}
 */
export function workToRestore({ frame, origin, savedWork }) {
  const isOrdinary = frame?.status.isRandom || frame?.status.revision === origin.ordinaryRevision;
  return isOrdinary ? savedWork[0] : undefined;
}
