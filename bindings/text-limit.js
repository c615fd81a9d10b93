import { LifeError } from "./life-error.js";

export const TEXT_LIMIT = 64 * 2 ** 20;

/** @param {number} size */
export function checkSize(size) {
  if (size > TEXT_LIMIT) throw new LifeError("the text is longer than the limit of 64 MiB");
}
