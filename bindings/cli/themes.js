import { rgbOf } from "../state-colours.js";

/** @import { Theme } from "../state-colours.js" */

/** Light, then dark. A test holds them against the page's `theme.css`. */
const COLOURS = {
  surface: [0xffffff, 0x19201f],
  text: [0x1d2624, 0xe6ebe8],
  alive: [0x12806f, 0x4cc7ac],
  mark: [0xc2500a, 0xffab5e],
  focus: [0x1a5fd0, 0x8ab8ff],
  outline: [0x898f8a, 0x67736f],
  lattice: [0xe9ebe6, 0x242d2b],
  wall: [0x34403d, 0x8b9994],
};

/** @param {boolean} [isDark] */
export function themeOf(isDark) {
  const entries = Object.entries(COLOURS).map(([name, [light, dark]]) => [
    name,
    rgbOf(isDark ? dark : light),
  ]);
  return /** @type {Theme} */ (Object.fromEntries(entries));
}
