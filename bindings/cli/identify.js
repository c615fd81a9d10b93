import { LifeError } from "../index.js";
import { isPlain } from "./grids.js";
import { PACING } from "./play.js";

/** @import { Game, SearchExtent, Verdict } from "../index.js" */

/** How far a board is run for a second search: its cells times its generations, a few seconds' work. */
const CELL_GENERATIONS = 2n ** 36n;
/** About how many times longer a cell takes under other rules, and on twisted or shifted grids. */
const COST_OF_A_RELATIVE = 16n;
const MOST_GENERATIONS = 2n ** 20n;

/**
 * Finds what a pattern becomes, or else how far the search got. A board with edges repeats in the
 * end, and running is much quicker than searching, so such a game is run on and searched again.
 * @param {Game} game It may be moved.
 * @param {bigint} steps How far it has been run already.
 * @param {(doing: string) => void} show
 * @returns {Promise<{ verdict: Verdict | null, searched?: SearchExtent | null }>}
 */
export async function identifyOrReport(game, steps, show) {
  /** @type {SearchExtent | null} */
  let searched = null;
  const search = () =>
    game.identify({ ...PACING, onGiveUp: (extent) => (searched = extent ?? searched) });

  let verdict = await search();
  const distance = distanceOfSecondSearch(game);
  // The engine searches thoroughly only when the game has doubled its distance from the start.
  if (!verdict && distance > 2n * steps) {
    try {
      await game.advance(distance - steps, {
        ...PACING,
        onProgress: (generation) => show(`looking for a repeat at generation ${generation}`),
      });
      verdict = await search();
    } catch (error) {
      // Running on was not asked for, so the memory limit only ends the search.
      if (!(error instanceof LifeError)) throw error;
    }
  }
  return verdict ? { verdict } : { verdict, searched };
}

/** @param {Game} game */
function distanceOfSecondSearch({ board, family, grid }) {
  if (!board) return 0n;
  const generations = CELL_GENERATIONS / (board.width * board.height);
  const distance = generations < MOST_GENERATIONS ? generations : MOST_GENERATIONS;
  return family === "life-like" && isPlain(grid) ? distance : distance / COST_OF_A_RELATIVE;
}
