import { contextOf, cssValue } from "../platform/dom.js";

/** @import { Placement } from "../geometry/placement.js" */

/** The parts of a byte of the engine's survey. */
const SURVEY = { neighbours: 15, isAlive: 16, willLive: 32 };
const SMALLEST_NUMBERED_PITCH = 14;

/**
 * Writes each cell's count of live neighbours on it, rings the coming births and strikes out the
 * coming deaths.
 * @param {HTMLCanvasElement} canvas
 * @param {Uint8Array} survey
 * @param {Placement} placement
 */
export function paintLesson(canvas, survey, { viewport: { columns, rows }, pitch }) {
  canvas.width = Math.round(columns * pitch * devicePixelRatio);
  canvas.height = Math.round(rows * pitch * devicePixelRatio);
  const context = contextOf(canvas);
  context.scale(canvas.width / (columns * pitch), canvas.height / (rows * pitch));
  const [onLive, onDead, mark] = ["--surface", "--muted", "--mark"].map((name) =>
    cssValue(canvas, name),
  );
  const hasNumbers = pitch >= SMALLEST_NUMBERED_PITCH;
  context.font = `600 ${pitch * 0.46}px ${getComputedStyle(canvas).fontFamily}`;
  context.textAlign = "center";
  context.textBaseline = "middle";

  const [births, deaths] = [new Path2D(), new Path2D()];
  survey.forEach((cell, index) => {
    if (cell === 0) return;
    // The extra half pixel allows for the grid line on a cell's top and left.
    const x = ((index % columns) + 0.5) * pitch + 0.5;
    const y = (Math.floor(index / columns) + 0.5) * pitch + 0.5;
    const [isAlive, willLive] = [cell & SURVEY.isAlive, cell & SURVEY.willLive];
    if (willLive && !isAlive) addRing(births, x, y, pitch * 0.37);
    if (isAlive && !willLive) addCross(deaths, x, y, pitch * 0.36, hasNumbers ? pitch * 0.2 : 0);
    if (!hasNumbers) return;
    context.fillStyle = isAlive ? onLive : onDead;
    context.fillText(String(cell & SURVEY.neighbours), x, y + pitch * 0.03);
  });

  context.lineWidth = Math.max(1, pitch / 14);
  context.lineCap = "round";
  context.strokeStyle = mark;
  context.stroke(births);
  context.strokeStyle = onLive;
  context.stroke(deaths);
}

/** @type {(path: Path2D, x: number, y: number, radius: number) => void} */
function addRing(path, x, y, radius) {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
}

/**
 * The four arms of a cross, whose middle may be left open for a number.
 * @type {(path: Path2D, x: number, y: number, outer: number, inner: number) => void}
 */
function addCross(path, x, y, outer, inner) {
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      path.moveTo(x + across * inner, y + down * inner);
      path.lineTo(x + across * outer, y + down * outer);
    }
  }
}
