// What follows from the saved boards in the page's state.

/** @import { SavedBoard } from "../storage/saved-boards.js" */
/** @import { PageState } from "./page-state.js" */

/**
 * Where a board was left: by this tab if it has been there, or else by the last that has.
 * @param {SavedBoard} saved
 * @param {string} tab
 */
export function positionOf({ positions, savedAt, generation, showsNext }, tab) {
  const own = positions.find((position) => position.tab === tab);
  return own ?? positions[0] ?? { tab: "", at: savedAt, generation, showsNext };
}

/**
 * The board that Restore brings back: this tab's latest other than the one that it is on, or else
 * any tab's. There is none once the user has opened something of their own.
 * @param {PageState} state
 * @returns {SavedBoard | undefined}
 */
export function boardToRestore({ frame, savedBoards, tab }) {
  if (!frame || frame.tag.kind === "opened") return undefined;
  const others = savedBoards.filter(({ group }) => group !== frame.tag.group);
  const own = others.filter((saved) => positionOf(saved, tab).tab === tab);
  return (own.length > 0 ? own : others)
    .toSorted((a, b) => positionOf(b, tab).at - positionOf(a, tab).at)
    .at(0);
}
