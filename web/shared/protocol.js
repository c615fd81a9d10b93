// What passes between the page and its worker. The requests are the methods of `worker/session.js`.

/**
 * @import { Box, Description, Diagnostic, Explanation, Fate, Point, PopulationChart, Status, Verdict }
 *   from "../../bindings/engine-types.js"
 */
/** @import { Area } from "./geometry/camera.js" */
/** @import { Placement } from "./geometry/placement.js" */

/**
 * Which game is on the board, and whose it is.
 * @typedef {object} Tag
 * @property {string} id The same through edits and Reset, and unique among tabs.
 * @property {string} title
 * @property {"random" | "given" | "work"} kind What is given can be had again, as from the library.
 *   Work is what the user uploaded or edited.
 * @property {boolean} showsNext Whether it opens beside its next generation.
 */

/** @typedef {string | Uint8Array | Blob} Source A file's content, gzipped or not. */
/** @typedef {"wanted" | "routine"} Urgency */

/**
 * What the page wants to show.
 * @typedef {object} FrameRequest
 * @property {Area} area
 * @property {boolean} wantsNext
 * @property {boolean} wantsTeachingMarks
 * @property {boolean} wantsTally
 * @property {boolean} wantsChart
 * @property {Point | null} pointed
 * @property {Point | null} heldCorner
 */

/**
 * All that the page shows of one moment, so that no part of it can disagree with another.
 * @typedef {object} Frame
 * @property {Status} status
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
 * @property {Description} description
 * @property {ViewMode} viewMode
 * @property {Jump | null} jump
 * @property {bigint | null} replayedGeneration How far a jump back has got in its replay.
 * @property {number | null} staleIn Milliseconds until there is more to show; null at rest.
 */

/**
 * @typedef {object} NextGeneration
 * @property {Uint8Array} shades
 * @property {string | null} text As a file; null if that is too long to show.
 */

/** @typedef {"fit" | "follow" | "free"} ViewMode */
/** @typedef {{ from: bigint, to: bigint }} Jump A move to a generation that is under way. */

/**
 * One moment of a game as a file.
 * @typedef {object} Backup
 * @property {Uint8Array | null} text Null if writing it would hold the game up for too long.
 * @property {Status} status
 * @property {Tag} tag
 */

/** @typedef {Box | null} Region Null for all that there is. */

/**
 * What the worker says without being asked.
 * @typedef {{ type: "progress", share: number }
 *   | { type: "verdict" }
 *   | { type: "halted", error: Diagnostic }
 *   | { type: "crashed", reason: string }} News
 */

/** @typedef {{ method: string, args: unknown[] }} Request */

/**
 * Each request gets one reply, in the order of the requests.
 * @typedef {{ type: "reply", value?: unknown, error?: Diagnostic }} Reply
 */

/**
 * What a "crashed" says of an error.
 * @param {unknown} error
 */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));
