import { contextOf, create, cssValue } from "../platform/dom.js";
import { paintDots } from "./dots.js";
import { SMALLEST_RULED_PITCH } from "./lattice.js";

/** @import { Frame } from "../../shared/protocol.js" */

/**
 * The part of the board that is in view, in the page's colours.
 * @param {Frame} frame
 * @returns {Promise<Blob>}
 */
export function pngOf({ shades, rule, placement: { viewport, pitch, corner, window } }) {
  // A canvas has a CSS colour only while it is in the page.
  const dots = document.body.appendChild(create("canvas", { className: "dots", hidden: true }));
  paintDots(dots, shades, viewport, rule);
  dots.remove();

  const zoom = Math.ceil(devicePixelRatio);
  const canvas = create("canvas", { width: window.width * zoom, height: window.height * zoom });
  const context = contextOf(canvas);
  const [width, height] = [viewport.columns * pitch, viewport.rows * pitch];
  context.fillStyle = cssValue(document.body, "--surface");
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(zoom, zoom);
  context.translate(corner.x - window.left, corner.y - window.top);
  context.imageSmoothingEnabled = false;
  context.drawImage(dots, 0, 0, width, height);
  if (pitch >= SMALLEST_RULED_PITCH) {
    context.fillStyle = cssValue(document.body, "--lattice");
    for (let x = 0; x < width; x += pitch) context.fillRect(x, 0, 1, height);
    for (let y = 0; y < height; y += pitch) context.fillRect(0, y, width, 1);
  }

  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("the browser made no picture"))));
  });
}
