// Patterns that grow for ever.

/** @import { Row } from "../patterns.js" */

/** @type {Row[]} */
export const GUNS = [
  [
    "Gosper glider gun",
    "ggy4g84408gxss203y5ccz11y434881431y0103",
    "Bill Gosper, 1970",
    "The proof that a pattern can grow for ever.",
    30,
  ],
  [
    "New gun",
    "yl33y133zzymg88088gzyle8840488ezggybogz11y722w231z66y711wd72y366",
    "Bill Gosper, 1971",
    "Twin bees meet, and fire one glider in each period.",
    46,
  ],
  [
    "B-52 bomber",
    "gj3y2ggy44a4y78k04gz9hgfy111y6o8y06cy112543zg88gyd111y866z1290b4y78k80163y033y1j30uzyw11",
    "Noam Elkies, 1996",
    "Fires two gliders in each period.",
    104,
  ],
  [
    "Simkin glider gun",
    "33woo033zyigg0ggzyh744w852w66",
    "Michael Simkin, 2015",
    "29 cells that fire two gliders in each period.",
    120,
  ],
];

/** @type {Row[]} */
export const PUFFERS = [
  [
    "Blinker puffer",
    "s448wcur6xv1128z78083x1y1101",
    "Robert Wainwright, 1984",
    "Leaves a trail of blinkers.",
    8,
    "c/2 orthogonal",
  ],
  [
    "Puffer 1",
    "211vwg04636x63640gwv112zw21w33y733w12",
    "Bill Gosper, 1971",
    "An engine that leaves a tidy trail.",
    128,
    "c/2 orthogonal",
  ],
  [
    "Puffer train",
    "21hfxgc448w21hf",
    "Bill Gosper",
    "An engine that leaves a wide trail.",
    140,
    "c/2 orthogonal",
  ],
  [
    "Noah’s ark",
    "y52509c8z0gz509s",
    "Charles Corderman, 1971",
    "A pair of switch engines.",
    1344,
    "c/12 diagonal",
  ],
];

/** @type {Row[]} */
export const RAKES = [
  [
    "Backrake 1",
    "0go4u1992s8gg0gg8s2991u4ogz54x1ggg540f0f045ggg1x45zy230201g422uy054zy714043",
    "Jason Summers",
    "A gun that flies, and fires backwards.",
    8,
    "c/2 orthogonal",
  ],
  [
    "Space rake",
    "7911ax27de6zwsi2sgxooora4zgggg11y01z34w5y8e9885",
    "",
    "A gun that flies, and fires forwards.",
    20,
    "c/2 orthogonal",
  ],
];

/** @type {Row[]} */
export const GROWTH = [
  ["10-cell growth", "wg0e072z101", "Paul Callahan, 1997", "Ten cells that lay blocks for ever."],
  ["5x5 growth", "j9p4t", "Paul Callahan", "A square that lays blocks for ever."],
  [
    "One-row growth",
    "11111111011111x111y21111111011111",
    "Paul Callahan, 1998",
    "A row that lays blocks for ever.",
  ],
  [
    "Max",
    "y6g844s8o23u4o8zs44488go0c9c2o8143034147f8zo5wll8v0ila0v0bl60s8kk22iez19phg0gw1i38f0pap0f4aaggiszw338egv03casgh86zy3131",
    "Tim Coe",
    "A spacefiller: it fills the plane with stripes.",
  ],
];
