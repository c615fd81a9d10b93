// The inner loops of a Life-like rule with many states, apart so that they are compiled for speed.

#include <algorithm>
#include <array>
#include <cstring>

#include "rules/life_like.hpp"

namespace life {
namespace {

constexpr int kStrip = 64;
using Triples = std::array<uint8_t, kStrip>;

// For each cell of a row, three bits: whether it and the cells beside it are alive.
[[gnu::noinline]] void findTriples(const State* __restrict row, int columns, State liveBits,
                                   State liveState, uint8_t* __restrict triples) {
  const auto bit = [=](State state, int value) {
    return (state & liveBits) == liveState ? value : 0;
  };
#pragma clang loop interleave(disable) unroll(disable)
  for (int x = 0; x < columns; ++x)
    triples[x] = bit(row[x - 1], 1) | bit(row[x], 2) | bit(row[x + 1], 4);
}

}  // namespace

bool LifeLike::hasStateAround(CellView cells, int columns, int rows, State state) {
  for (int y = -1; y <= rows; ++y) {
    if (std::memchr(&cells.at(-1, y), state, columns + 2) != nullptr) return true;
  }
  return false;
}

void LifeLike::step(CellView cells, int columns, int rows, CellTarget target) const {
  for (int left = 0; left < columns; left += kStrip) {
    const int width = std::min(kStrip, columns - left);
    std::array<Triples, 4> ring;
    for (int y = -2; y < rows; ++y) {
      uint8_t* const below = ring[(y + 1) & 3].data();
      findTriples(&cells.at(left, y + 1), width, liveBits, liveState_, below);
      if (y < 0) continue;
      const uint8_t* const above = ring[(y - 1) & 3].data();
      const uint8_t* const middle = ring[y & 3].data();
      const State* const before = &cells.at(left, y);
      State* const after = &target.at(left, y);
#pragma GCC unroll 2
      for (int x = 0; x < width; ++x) {
        after[x] = outcomes_[before[x]][lives_[above[x] | (middle[x] << 3) | (below[x] << 6)]];
      }
    }
  }
}

}  // namespace life
