// Reads cells back from decoded pictures, which are `{ width, height, data }` with four bytes a pixel.

export const LIGHT = { surface: "ffffff", alive: "12806f", lattice: "e9ebe6" };

export function colourAt({ width, data }, x, y) {
  const start = 4 * (y * width + x);
  return Buffer.from(data.slice(start, start + 3)).toString("hex");
}

/** The colour in the middle of each whole cell, row by row. The first starts at `left` and `top`. */
export function cellColours(picture, pitch, { left = 0, top = 0 } = {}) {
  const middles = (start, end) =>
    Array.from(
      { length: Math.floor((end - start) / pitch) },
      (_, cell) => start + cell * pitch + (pitch >> 1),
    );
  return middles(top, picture.height).map((y) =>
    middles(left, picture.width).map((x) => colourAt(picture, x, y)),
  );
}

/** As in a generation file, with "?" for any other colour. */
export const cellRows = (picture, pitch, corner) =>
  cellColours(picture, pitch, corner).map((row) =>
    row.map((colour) => ({ [LIGHT.surface]: ".", [LIGHT.alive]: "*" })[colour] ?? "?").join(""),
  );

/** The same of a game's cells in a box. */
export function rowsIn(game, box) {
  const cells = Array.from(game.cells(box), (state) => ".*"[state]).join("");
  return cells.match(new RegExp(`.{${box.width}}`, "g"));
}

export const withMargin = ({ x, y, width, height }, margin = 2n) => ({
  x: x - margin,
  y: y - margin,
  width: width + 2n * margin,
  height: height + 2n * margin,
});
