#pragma once

#include <array>
#include <cstdint>

#include "core/two_state_rule.hpp"
#include "kernel/lanes.hpp"

namespace life {

// Any rule at one speed, by a table that gives the middle 2 x 2 of any 4 x 4 cells a generation on.
//
// A block is 2 x 2 cells in four bits, the upper two lowest. A strip is four rows of 64 cells in 32
// bytes, each of them a block in its low half and the block below in its high half. So any two
// bytes side by side are an index into the table. A strip starts at every second row, and the
// blocks that two strips give are a strip of the next generation, a cell further down and right.
class BlockTable {
 public:
  static constexpr int kMostVectors = 36;

  explicit BlockTable(const TwoStateRule& rule);

  // Moves on `count` vectors of 64-cell rows. Each generation loses the top row, and one vector.
  void advance(Lanes* rows, int count, int generations) const;

 private:
  std::array<uint8_t, 1 << 16> middles_;
};

}  // namespace life
