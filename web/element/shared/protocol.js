// What passes between the elements of a page and their one worker: the page's own messages, each with
// the number of the game that it is about. The requests are those of `worker/session.js`.

/** @import { Diagnostic } from "../../../bindings/engine-types.js" */
/** @import { Request } from "../../shared/protocol.js" */

/**
 * One for a game that is not open is answered as cancelled.
 * @typedef {Request & { game: number }} GameRequest
 */

/**
 * The game will go no further. If it is closed too, its cells are gone.
 * @typedef {{ type: "halted", game: number, error: Diagnostic, isClosed: boolean }} Halt
 */

export {};
