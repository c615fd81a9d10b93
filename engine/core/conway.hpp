#pragma once

#include <bit>

namespace life {

// A cell and its eight neighbours as nine bits, row by row from the north-west:
//
//     0 1 2
//     3 4 5
//     6 7 8
using Neighbourhood = unsigned;

inline constexpr Neighbourhood kNeighbourhoods = 512;
inline constexpr Neighbourhood kCentreCell = 1U << 4;

constexpr bool isAlive(Neighbourhood cells) { return (cells & kCentreCell) != 0; }
constexpr int liveNeighbours(Neighbourhood cells) { return std::popcount(cells & ~kCentreCell); }

// Conway's Game of Life: whether a cell is alive in the next generation.
constexpr bool livesByConway(Neighbourhood cells) {
  const int neighbours = liveNeighbours(cells);
  if (!isAlive(cells)) return neighbours == 3;  // Reproduction.
  if (neighbours < 2) return false;             // Under-population.
  if (neighbours > 3) return false;             // Overcrowding.
  return true;                                  // Survival.
}

}  // namespace life
