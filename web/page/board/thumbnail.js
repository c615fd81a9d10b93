import { SLANT, slantedSize } from "../../shared/geometry/hexagons.js";
import { THUMBNAIL_SIDE } from "../../shared/protocol.js";
import { create } from "../platform/dom.js";
import { paintDots } from "./dots.js";

/** @import { Thumbnail } from "../../../bindings/engine-types.js" */

const LARGEST_PITCH = 8;

/** A place for a pattern's small picture, in a list. */
export const createThumbnail = () =>
  create("div", { className: "thumbnail" }, create("canvas", { width: 0, height: 0 }));

/**
 * @param {HTMLElement} element From `createThumbnail`.
 * @param {Thumbnail} thumbnail
 */
export function paintThumbnail(element, thumbnail) {
  const canvas = /** @type {HTMLCanvasElement} */ (element.firstElementChild);
  const { columns, rows, shades, rule } = thumbnail;
  const shown = rule.isHexagonal ? slantedSize(thumbnail) : thumbnail;
  const room = THUMBNAIL_SIDE / Math.max(shown.columns, shown.rows);
  const pitch = Math.min(LARGEST_PITCH, Math.floor(room) || room);
  Object.assign(canvas.style, {
    width: `${columns * pitch}px`,
    height: `${rows * pitch}px`,
    transform: rule.isHexagonal ? `matrix(${SLANT})` : "",
  });
  paintDots(canvas, shades, thumbnail, rule);
}
