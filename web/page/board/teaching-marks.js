import { contextOf, cssValue } from "../platform/dom.js";

/** @import { Placement } from "../../shared/geometry/placement.js" */

/** The parts of a byte of the engine's teaching marks. */
const MARK_BITS = { neighbours: 15, isAlive: 16, willLive: 32 };
const SMALLEST_NUMBERED_PITCH = 14;

/**
 * Hollows out the cells that are about to die, rings those about to be born, and writes each
 * cell's count of live neighbours on it.
 * @param {HTMLCanvasElement} canvas
 * @param {Uint8Array} teachingMarks
 * @param {Placement} placement
 */
export function paintTeachingMarks(canvas, teachingMarks, { viewport: { columns, rows }, pitch }) {
  const sharpness = Math.ceil(devicePixelRatio);
  canvas.width = columns * pitch * sharpness;
  canvas.height = rows * pitch * sharpness;
  const context = contextOf(canvas);
  const [surface, text, muted, mark] = ["--surface", "--text", "--muted", "--mark"].map((name) =>
    cssValue(canvas, name),
  );
  context.scale(sharpness, sharpness);
  context.font = `600 ${pitch * 0.52}px ${getComputedStyle(canvas).fontFamily}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineWidth = Math.max(1, pitch / 14);
  context.strokeStyle = mark;
  const hollow = pitch - 1 - 2 * Math.round(pitch / 7);

  teachingMarks.forEach((cell, index) => {
    if (cell === 0) return;
    // The extra half pixel allows for the grid line on a cell's top and left.
    const x = ((index % columns) + 0.5) * pitch + 0.5;
    const y = (Math.floor(index / columns) + 0.5) * pitch + 0.5;
    const [isAlive, willLive] = [cell & MARK_BITS.isAlive, cell & MARK_BITS.willLive];
    if (isAlive && !willLive) {
      context.fillStyle = surface;
      context.fillRect(x - hollow / 2, y - hollow / 2, hollow, hollow);
    } else if (willLive && !isAlive) {
      context.beginPath();
      context.arc(x, y, pitch * 0.39, 0, 2 * Math.PI);
      context.stroke();
    }
    if (pitch < SMALLEST_NUMBERED_PITCH) return;
    context.fillStyle = isAlive && willLive ? surface : isAlive || willLive ? text : muted;
    context.fillText(String(cell & MARK_BITS.neighbours), x, y + pitch * 0.04);
  });
}
