// The colours of the states in the theme that the page has now.

import { coloursOf, rgbOf } from "../../../bindings/state-colours.js";
import { cssValue } from "../platform/dom.js";

/** @import { RuleInfo } from "../../../bindings/engine-types.js" */
/** @import { Rgb, Theme } from "../../../bindings/state-colours.js" */

/** @type {{ key: string, colours: Rgb[] } | undefined} */
let last;

/**
 * By state, and the same array for as long as rule and theme are. Null under a rule with two states,
 * whose pictures hold shades.
 * @param {RuleInfo} rule
 */
export function paletteOf(rule) {
  if (rule.states === 2) return null;
  const key = [rule.family, rule.states, rule.colours, cssValue(document.body, "--surface")].join();
  if (last?.key !== key) last = { key, colours: coloursOf(rule, readTheme()) };
  return last.colours;
}

/** @param {Rgb} colour */
export const cssColour = (colour) => `rgb(${colour})`;

export function readTheme() {
  const names = ["surface", "text", "alive", "mark", "focus", "outline", "lattice", "wall"];
  const entries = names.map((name) => {
    const digits = cssValue(document.body, `--${name}`).trim().slice(1);
    return [name, rgbOf(parseInt(digits.length === 3 ? digits.replace(/./g, "$&$&") : digits, 16))];
  });
  return /** @type {Theme} */ (Object.fromEntries(entries));
}
