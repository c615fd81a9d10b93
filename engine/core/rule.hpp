#pragma once

#include <array>
#include <bit>
#include <cstdint>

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

// A two-state rule, as one bit for each neighbourhood: whether its centre lives next. The engine
// relies on empty space staying empty, so the bit for the empty neighbourhood is never set.
class Rule {
 public:
  // `lives` takes a Neighbourhood and returns whether its centre is alive in the next generation.
  template <typename Lives>
  static constexpr Rule from(const Lives& lives) {
    Rule rule;
    for (Neighbourhood cells = 1; cells < kNeighbourhoods; ++cells) {
      if (lives(cells)) rule.table_[cells / 64] |= uint64_t{1} << (cells % 64);
    }
    return rule;
  }
  static constexpr Rule conway() { return from(livesByConway); }

  constexpr bool lives(Neighbourhood cells) const {
    return ((table_[cells / 64] >> (cells % 64)) & 1) != 0;
  }
  bool operator==(const Rule&) const = default;

 private:
  constexpr Rule() = default;

  std::array<uint64_t, kNeighbourhoods / 64> table_{};
};

}  // namespace life
