// All that the page knows. The game itself is in the worker, and only actions change it; a view
// sets the fields that concern the page alone, such as the tool and the open tab.

import { boxBetween, overlap, wholeDots } from "../../shared/geometry/boxes.js";
import { nearestOnGrid, regionOf } from "../../shared/geometry/grids.js";
import { middleCell, showsCell } from "../../shared/geometry/placement.js";
import { DEFAULT_DENSITY } from "../content/soup.js";
import { DEFAULT_SPEED } from "../content/speeds.js";
import { Store } from "./store.js";

/** @import { Box, FormatInfo, Held, Point, Size, Status } from "../../../bindings/engine-types.js" */
/** @import { SoupTotals } from "../../../bindings/soups.js" */
/** @import { Area, Pixel } from "../../shared/geometry/camera.js" */
/** @import { LinkOptions } from "./link-options.js" */
/** @import { SavedBoard } from "../storage/saved-boards.js" */
/** @import { Backup, Task, Frame, Mistake } from "../../shared/protocol.js" */

/** @typedef {"draw" | "pan" | "select"} Tool */
/** @typedef {{ label: string, run: () => unknown }} Choice */

/**
 * Something that stays above the board until it is dealt with.
 * @typedef {object} Notice
 * @property {string[]} lines
 * @property {Choice} [choice]
 * @property {string} [refusal] The name of the way to say no.
 * @property {Status} [about] The notice goes when the game is no longer at this moment.
 */

/**
 * A search through soups. Its totals grow in place, and the rest is replaced each time that they do.
 * @typedef {{ seed: string, rule: string, count: number, totals: SoupTotals, isRunning: boolean }} SoupSearch
 */

/**
 * @typedef {object} Prediction
 * @property {Map<string, Point>} marked The cells that are expected to be alive next, by `keyOf`.
 * @property {Mistake[] | null} mistakes Null until it is checked.
 */

/**
 * One moment of the game, ready to be shared. Its code is null if it is too large for a link.
 * @typedef {{ revision: number, generation: bigint, code: string | null, text: Uint8Array | null }} Link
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
 * @property {Size} randomSize The size of the last random board.
 * @property {Backup | null} backup That of the last change.
 * @property {{ backup: Backup, generation: bigint } | null} bookmark The latest moment that can be
 *   put back.
 * @property {string} tab Tells this tab from others, through reloads too.
 * @property {SavedBoard[]} savedBoards Newest first.
 * @property {SavedBoard[]} deletedBoards Those that this page has deleted, and can bring back.
 * @property {Tool} tool
 * @property {number} drawnState What drawing puts in a cell.
 * @property {Point | null} pointer The cell under the mouse or finger.
 * @property {boolean} isPressed Whether a button or a finger is down on the board.
 * @property {Point | null} cursor The keyboard's cell.
 * @property {Box | null} selection
 * @property {(Held & { at: Point, warning: string | null }) | null} held The pattern that is being
 *   pasted, the cell under its middle, and what to know before putting it down.
 * @property {string | null} markedKind The apgcode that is pointed at in the list of objects.
 * @property {SoupSearch | null} soupSearch The latest.
 * @property {boolean} showsNext
 * @property {boolean} isTeaching
 * @property {Prediction | null} prediction For the generation in view, while the exercise is on.
 * @property {string[]} stepsDone Of the course, by id.
 * @property {string | null} solvedGroup That of the last course board whose task was done.
 * @property {Link | null} link The latest that was made.
 * @property {LinkOptions} linkOptions For the links that this page makes.
 * @property {Record<string, string>} captions By the group of their board, so that they come back
 *   with it; or under "random", for every random board.
 * @property {boolean} isPresenting
 * @property {string | null} panel The side panel's open tab.
 * @property {string | null} opening The title of the file that is being read.
 * @property {Task | null} task What the worker is taking long over.
 * @property {boolean} isCancelling
 * @property {{ text: string, showsFormat?: boolean } | null} error
 * @property {string | null} breakdown Why there is no engine, and will be none until a reload.
 * @property {Notice | null} notice
 * @property {Notice | null} storageNotice
 * @property {{ text: string, offersUndo?: boolean, offersSharing?: boolean } | null} remark A passing
 *   word under the board.
 * @property {boolean} isDark Canvases must be painted again when the theme changes.
 * @property {boolean} prefersCalm Whether the user asks for reduced motion.
 */

/** @typedef {Store<PageState>} PageStore */

/** What points at cells, and so must go when the board is another or has another shape. */
export const NO_CELLS_CHOSEN = { selection: null, pointer: null, cursor: null };

/**
 * @param {string} tab
 * @returns {PageStore}
 */
export function createPageStore(tab) {
  return new Store(
    /** @type {PageState} */ ({
      isReady: false,
      frame: null,
      formats: [],
      area: { width: 1, height: 1 },
      isRunning: true,
      speed: DEFAULT_SPEED,
      density: DEFAULT_DENSITY,
      randomSize: { rows: 1, columns: 1 },
      backup: null,
      bookmark: null,
      tab,
      savedBoards: [],
      deletedBoards: [],
      tool: "draw",
      drawnState: 1,
      pointer: null,
      isPressed: false,
      cursor: null,
      selection: null,
      held: null,
      markedKind: null,
      soupSearch: null,
      showsNext: false,
      isTeaching: false,
      prediction: null,
      stepsDone: [],
      solvedGroup: null,
      link: null,
      linkOptions: {},
      captions: {},
      isPresenting: false,
      panel: null,
      opening: null,
      task: null,
      isCancelling: false,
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
export const isMoving = ({ isRunning, frame }) => isRunning || Boolean(frame?.jump);

/**
 * Whether the board has no more room than a phone gives.
 * @param {PageState} state
 */
export const isNarrow = ({ area }) => area.width < 600 || area.height < 350;

/** @param {PageState} state */
export function captionOf({ frame, captions }) {
  const { group = "", kind = "" } = frame?.tag ?? {};
  return captions[group] ?? captions[kind] ?? "";
}

/**
 * Whether the page must keep the next generation to itself.
 * @param {PageState} state
 */
export const isGuessing = ({ prediction }) => prediction?.mistakes === null;

/**
 * The verdict would also spoil a task of the course.
 * @param {PageState} state
 */
export const hidesVerdict = (state) =>
  isGuessing(state) ||
  Boolean(state.frame?.tag.lesson && state.frame.tag.group !== state.solvedGroup);

/**
 * The cell to explain: there is none while a dot on the screen is many cells.
 * @param {PageState} state
 */
export function pointedCell({ pointer, cursor, frame }) {
  return frame?.placement.viewport.scale === 0 ? (pointer ?? cursor) : null;
}

/**
 * Where a pattern in hand or the cursor first appears, which is always in view.
 * @param {PageState} state
 * @param {Frame} frame
 */
export function startingCell({ pointer, cursor }, { placement, status }) {
  return (
    [pointer, cursor].find((cell) => cell && showsCell(placement, cell)) ??
    nearestOnGrid(status.grid, middleCell(placement))
  );
}

/** @type {(state: PageState, dots: Pixel) => Point} */
export function dotsToCells({ frame }, { x, y }) {
  const scale = BigInt(frame?.placement.viewport.scale ?? 0);
  return { x: BigInt(x) << scale, y: BigInt(y) << scale };
}

/** @type {(state: PageState, cell: Point, direction: Pixel) => Point} One dot on, within the grid. */
export function cellBeside(state, cell, direction) {
  const { x, y } = dotsToCells(state, direction);
  const next = { x: cell.x + x, y: cell.y + y };
  return state.frame ? nearestOnGrid(state.frame.status.grid, next) : next;
}

/**
 * The cells of the box that is drawn from one cell's dot to another's; null if none is on the board.
 * @param {PageState} state
 * @param {Point} from
 * @param {Point} to
 */
export function cellsOfDots({ frame }, from, to) {
  const box = wholeDots(boxBetween(from, to), frame?.placement.viewport.scale ?? 0);
  const region = frame && regionOf(frame.status.grid);
  return region ? overlap(box, region) : box;
}

/**
 * The outline of the pattern that is being pasted.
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
 * @returns {Tool | "place" | "predict"}
 */
export function toolInHand({ held, tool, frame, prediction }) {
  if (held) return "place";
  if (tool !== "draw") return tool;
  return frame?.placement.viewport.scale ? "pan" : prediction ? "predict" : tool;
}
