// What passes between the page and its worker. The requests are the methods of `worker/session.js`.

/**
 * @import { Box, Census, Description, Diagnostic, Explanation, Fate, Point, PopulationChart,
 *   RuleInfo, SoupBatch, Status, Verdict } from "../../bindings/engine-types.js"
 */
/** @import { Area } from "./geometry/camera.js" */
/** @import { Placement } from "./geometry/placement.js" */

/**
 * The page's facts about the cells on the board. The engine keeps one with each undo step.
 * @typedef {object} Tag
 * @property {string} group The same for all versions of one board, and unique among tabs.
 * @property {string} title
 * @property {"random" | "given" | "drawn" | "opened"} kind What is given can be had again, as from
 *   the library or a link. Editing that, or a random board, makes it drawn. What the user uploaded
 *   or restored is opened, edited or not.
 * @property {boolean} showsNext Whether it opens beside its next generation.
 * @property {string} [lesson] The id of the course's step whose board this is. Such a board stays
 *   given under strokes, so that it never takes the place of the user's work.
 */

/**
 * What made a change: a stroke that draws or erases, going back to cells that were there before
 * (undo, redo, Reset), opening a backup, nudging or advancing a selection, or anything else.
 * @typedef {"draw" | "erase" | "return" | "restore" | "adjust" | "other"} Cause
 */

/**
 * All that it takes to put a board back. The boards are codes, as in `board-code.js`.
 * @typedef {object} Restorable
 * @property {Tag} tag
 * @property {string | null} board The cells as they were changed. Null if they are too many.
 * @property {string | null} resetBoard What Reset goes back to, if that is an earlier generation.
 * @property {{ source: Source, name: string } | null} file Stands in for a board that is too large.
 */

/**
 * The board just after a change. `firstGeneration` is that of its cells, and `generation` the one
 * that the game was on, or is being restored to.
 * @typedef {Restorable & Pick<Status, "revision" | "firstGeneration" | "generation">
 *   & { cause: Cause }} Backup
 */

/** @typedef {string | Uint8Array | Blob} Source A file's content, gzipped or not. */

/**
 * What the page wants to show.
 * @typedef {object} FrameRequest
 * @property {Area} area
 * @property {boolean} wantsNext
 * @property {boolean} wantsTeachingMarks
 * @property {boolean} wantsTally
 * @property {boolean} wantsChart
 * @property {Point | null} pointed
 * @property {Point | null} heldAt The cell under the middle of the pattern in hand.
 * @property {string | null} markedKind The apgcode of the objects to mark.
 * @property {boolean} isUnderHand Whether the user is aiming at cells, so the view must keep still.
 */

/**
 * All that the page shows of one moment, so that no part of it can disagree with another.
 * @typedef {object} Frame
 * @property {Status} status
 * @property {RuleInfo} rule
 * @property {Tag} tag
 * @property {Placement} placement
 * @property {Uint8Array} shades
 * @property {NextGeneration | null} next
 * @property {Uint8Array | null} teachingMarks Null too where cells have no room for a mark.
 * @property {Record<Fate, bigint> | null} tally
 * @property {Uint8Array | null} heldShades
 * @property {(Explanation & { cell: Point }) | null} explanation
 * @property {PopulationChart | null} chart
 * @property {Verdict | null} verdict
 * @property {CensusSummary | null} census
 * @property {Box[]} markedObjects Those in view.
 * @property {Description} description
 * @property {boolean} hidesLiveCells Whether any are out of view.
 * @property {ViewMode} viewMode
 * @property {Jump | null} jump
 * @property {bigint | null} replayedGeneration How far a jump back has got in its replay.
 * @property {number | null} staleIn Milliseconds until there is more to show; null at rest.
 */

/**
 * A census whose list of objects is cut down to their numbers, and words for the commonest.
 * @typedef {Omit<Census, "objects"> & { kinds: number, total: bigint, words: string }} CensusSummary
 */

/**
 * @typedef {object} NextGeneration
 * @property {Uint8Array} shades
 * @property {string | null} text As a file; null if that is too long to show.
 */

/**
 * A cell that a prediction got wrong: it was marked if its `nextState` is 0, and else missed.
 * @typedef {Explanation & { cell: Point }} Mistake
 */

/** @typedef {"fit" | "follow" | "free"} ViewMode */
/** @typedef {{ from: bigint, to: bigint }} Jump A move to a generation that is under way. */

/**
 * What an edit works on.
 * @typedef {object} Region
 * @property {Box | null} box Null for all that there is.
 * @property {boolean} isFloating Whether it is the selection that was last turned, nudged or
 *   advanced. Then the box that came of it counts, which the page may not have heard of yet.
 */

/**
 * What the worker says without being asked.
 * @typedef {{ type: "progress", task: Task }
 *   | { type: "changed", revision: number }
 *   | { type: "backup", backup: Backup }
 *   | { type: "verdict" }
 *   | { type: "halted", error: Diagnostic }
 *   | { type: "crashed", reason: string }} News
 */

/**
 * A request that is taking long.
 * @typedef {{ name: TaskName, share: number | null }} Task
 * @typedef {"opening" | "saving" | "copying" | "randomizing" | "editing" | "previewing"
 *   | "animating"} TaskName
 */

/**
 * Two blobs' addresses. The page revokes the first to withdraw all the requests that carry it, and
 * never the second; `worker/tickets.js` says why.
 * @typedef {{ address: string, lasting: string }} Ticket
 */

/** @typedef {{ method: string, args: unknown[], ticket: Ticket }} Request */
/** @typedef {{ withdrawn: Ticket }} Withdrawal It gets no reply. */

/**
 * Each request gets one reply, in the order of the requests.
 * @typedef {{ type: "reply", value?: unknown, error?: Diagnostic, isCancelled?: true }} Reply
 */

/** A worker of this name holds no game. It gives a `SoupReply` to each `SoupRequest`. */
export const SOUP_WORKER_NAME = "soups";

/** @typedef {{ seed: string, rule: string, first: number, count: number, leastLifespan: number }} SoupRequest */
/** @typedef {{ batch: SoupBatch } | { failure: string }} SoupReply */

/** In pixels, at most. */
export const THUMBNAIL_SIDE = 56;

/**
 * Whether the board is the user's own, and so must not be lost.
 * @param {Tag} tag
 */
export const isWork = ({ kind }) => kind === "drawn" || kind === "opened";

/**
 * What a "crashed" says of an error.
 * @param {unknown} error
 */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));
