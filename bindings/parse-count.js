import { LifeError } from "./life-error.js";

const MOST_DIGITS = 10_000;

const PLAIN = /^\d+$/;
const GROUPED = /^\d{1,3}([,_\s])\d{3}(?:\1\d{3})*$/;
const SCIENTIFIC = /^(\d+)(?:\.(\d+))?e\+?(\d+)$/i;
const POWER = /^(\d+)\s*(?:\^|\*\*)\s*(\d+)$/;

/**
 * Reads a whole number of zero or more, written as 1000000, 1,000,000, 1e6 or 10^6.
 * @param {string} text
 * @returns {bigint}
 */
export function parseCount(text) {
  const written = text.trim();
  const count = parsePlain(written) ?? parseScientific(written) ?? parsePower(written);
  if (count === null) {
    throw new LifeError("expected a whole number of 0 or more, such as 1000, 1e9 or 2^40");
  }
  checkLength(count.toString().length);
  return count;
}

/** @param {string} text */
function parsePlain(text) {
  if (!PLAIN.test(text) && !GROUPED.test(text)) return null;
  const digits = text.replace(/\D/g, "");
  checkLength(digits.length);
  return BigInt(digits);
}

/** @param {string} text */
function parseScientific(text) {
  const match = SCIENTIFIC.exec(text);
  if (!match) return null;
  const [, whole = "", fraction = "", exponent = ""] = match;
  checkLength(Math.max(whole.length, fraction.length, Number(exponent)));
  const scaled = BigInt(whole + fraction) * 10n ** BigInt(exponent);
  const divisor = 10n ** BigInt(fraction.length);
  return scaled % divisor === 0n ? scaled / divisor : null;
}

/** @param {string} text */
function parsePower(text) {
  const match = POWER.exec(text);
  if (!match) return null;
  const [, base = "", exponent = ""] = match;
  checkLength(Math.max(base.length, exponent.length));
  checkLength(logarithm(base) * Number(exponent));
  return BigInt(base) ** BigInt(exponent);
}

/**
 * To base 10, also of a number too large for a double.
 * @param {string} digits
 */
function logarithm(digits) {
  const significant = digits.replace(/^0+/, "");
  return significant.length - 1 + Math.log10(Number(`0.${significant}`) * 10);
}

/**
 * Called with an estimate before any arithmetic, which on 9^999999999 would not end.
 * @param {number} digits
 */
function checkLength(digits) {
  if (digits > MOST_DIGITS) {
    throw new LifeError(`the number is over the limit of ${MOST_DIGITS} digits`);
  }
}
