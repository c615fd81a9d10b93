// How a pupil does each step of the course. Cells are rows and columns of the step's board, from 0,
// or on the plane of its live cells' box.

const RING = [4, 5, 6].flatMap((row) => [4, 5, 6].map((column) => [row, column])).toSpliced(4, 1);

export const SOLUTIONS = {
  alone: { runs: 1 },
  birth: {
    marks: [
      [2, 2],
      [2, 3],
      [3, 2],
      [3, 3],
    ],
  },
  "still-life": { draws: [[4, 4]] },
  crowd: { marks: RING },
  blinker: { draws: [2, 3, 4].map((column) => [3, column]), runs: 2 },
  glider: { draws: [[7, 7]], runs: 8 },
  diehard: { runs: 130 },
  gun: { draws: [4, 5].map((row) => [row, 1]), runs: 45 },
};
