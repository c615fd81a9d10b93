// What can be done to gliders, and with them. Each comes with its gliders on their way.

/** @import { Row } from "../patterns.js" */

/** @type {Row[]} */
export const EATERS = [
  ["Eater 1", "456zy3o8zy4113", "Bill Gosper, 1971", "Eats a glider and heals itself."],
  ["Eater 2", "456zy3mm0mkk8zy4343", "David Buckingham", "Larger, and slower to heal."],
];

/** @type {Row[]} */
export const REFLECTORS = [
  [
    "Buckaroo",
    "247y2g0ozwg8ow2587oy666z023",
    "David Buckingham",
    "A queen bee that turns a glider.",
    30,
  ],
  [
    "Snark",
    "y2rb8o6pbi2sgzggy31230343z0346y133zy8ggzw217y31226",
    "Mike Playle, 2013",
    "A still life that turns a glider.",
  ],
];

/** @type {Row[]} */
export const SYNTHESES = [
  ["Block synthesis", "456y08ck", "", "Two gliders make a block."],
  ["Pond synthesis", "456x8ck", "", "Two gliders make a pond."],
  ["LWSS synthesis", "6540go8zwkc801", "David Buckingham", "Three gliders make a spaceship."],
  [
    "Pentadecathlon synthesis",
    "gggx742z021y0a64",
    "Heinrich Koenig, 1997",
    "Three gliders make an oscillator.",
  ],
  [
    "Gun synthesis",
    "8goy68gg742yce84z01y48og11ydo8gy5gggzy61yb86cx1y712",
    "",
    "Eight gliders make a Gosper glider gun.",
  ],
];
