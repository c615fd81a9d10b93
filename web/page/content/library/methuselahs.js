// Small patterns that take long to settle, by lifespan.

/** @import { Row } from "../patterns.js" */

/** @type {Row[]} */
export const METHUSELAHS = [
  ["Century", "2631", "", "Leaves three blocks and one blinker.", 103],
  ["Herschel", "72e", "", "Seven cells that fire two gliders.", 128],
  ["Diehard", "26x454", "", "Struggles on, and leaves nothing.", 130],
  ["B-heptomino", "3631", "", "Seven cells that give birth to a Herschel.", 148],
  ["Pi-heptomino", "717", "", "Leaves six blocks, five blinkers and two ponds.", 173],
  ["Thunderbird", "1t1", "", "Leaves four beehives, four blinkers and two boats.", 243],
  ["R-pentomino", "271", "John Conway", "Five cells that make a long story.", 1103],
  [
    "Switch engine",
    "2509c8",
    "Charles Corderman, 1971",
    "It travels until its trail catches up.",
    3911,
  ],
  ["Multum in parvo", "842113", "Charles Corderman", "Much in little: seven cells.", 3933],
  ["Acorn", "4502444", "Charles Corderman", "Seven cells that grow into 633.", 5206],
  ["Rabbits", "3620131", "Andrew Trevorrow, 1986", "Nine cells that grow into 1,744.", 17331],
  [
    "Lidka",
    "252zzy0gkm07",
    "Andrzej Okrasinski and David Bell",
    "13 cells that outlast the rabbits.",
    29055,
  ],
];
