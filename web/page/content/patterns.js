// The library. Cells and credits are as LifeWiki, the Life Lexicon and Golly's collection record
// them, and `tests/web/library.test.js` confirms every figure with the engine.

import { formatCount } from "../text/numbers.js";
import { GROWTH, GUNS, PUFFERS, RAKES } from "./library/growing.js";
import { METHUSELAHS } from "./library/methuselahs.js";
import { OSCILLATORS } from "./library/oscillators.js";
import { EATERS, REFLECTORS, SYNTHESES } from "./library/reactions.js";
import { SPACESHIPS } from "./library/spaceships.js";
import { STILL_LIFES } from "./library/still-lifes.js";

/**
 * A pattern as `library/` holds it. Field names and RLE would weigh too much in the page.
 *
 * - `cells` is what follows the `_` of an apgcode, for the phase and direction that are shown.
 * - `credit` is the discoverer, with the year if it is known. It is "" if none is on record.
 * - `generations` is the period, or for a methuselah the generation at which it has settled.
 *
 * @typedef {[name: string, cells: string, credit: string, note: string, generations?: number,
 *   speed?: string]} Row
 */

/** @type {[heading: string, kind: string, rows: Row[]][]} */
const GROUPS = [
  ["Still lifes", "Still life", STILL_LIFES],
  ["Oscillators", "Oscillator", OSCILLATORS],
  ["Spaceships", "Spaceship", SPACESHIPS],
  ["Methuselahs", "Methuselah", METHUSELAHS],
  ["Guns", "Gun", GUNS],
  ["Puffers", "Puffer", PUFFERS],
  ["Rakes", "Rake", RAKES],
  ["Infinite growth", "Infinite growth", GROWTH],
  ["Eaters", "Eater", EATERS],
  ["Reflectors", "Reflector", REFLECTORS],
  ["Syntheses", "Synthesis", SYNTHESES],
];

/** The patterns of Conway's Life. Their `facts` read like "Spaceship, period 4, c/4 diagonal". */
export const PATTERNS = GROUPS.flatMap(([heading, kind, rows]) =>
  rows.map(([name, cells, credit, note, generations, speed]) => {
    const time =
      generations &&
      (rows === METHUSELAHS
        ? `lasts ${formatCount(generations)} generations`
        : `period ${generations}`);
    const facts = [kind, time, speed].filter(Boolean).join(", ");
    return { heading, name, facts, note, credit, cells };
  }),
);

/**
 * A pattern as a file: RLE if it has a rule of its own, and else an apgcode. The engine reads an
 * apgcode's cells whatever period its prefix names.
 * @param {{ name: string, note: string, cells: string, credit?: string, rule?: string }} pattern
 */
export function fileOf({ name, credit, note, cells, rule }) {
  const author = credit ? `#O ${credit}\n` : "";
  const prefix = rule ? `x = 0, y = 0, rule = ${rule}\n` : "xp1_";
  return `#N ${name}\n${author}#C ${note}\n${prefix}${cells}\n`;
}
