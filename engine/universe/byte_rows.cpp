#include "universe/byte_rows.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace life {
namespace {

constexpr int kWord = sizeof(uint64_t);
constexpr uint64_t kLowBits = 0x0101010101010101;

// The next eight cells, or as many as are left.
uint64_t wordAt(const State* cells, int left) {
  uint64_t word = 0;
  if (left >= kWord) {
    std::memcpy(&word, cells, kWord);
  } else {
    while (left > 0) word = (word << 8) | cells[--left];
  }
  return word;
}

}  // namespace

Area whereDifferent(CellView a, CellView b, const Area& area) {
  const auto columns = static_cast<int>(area.columns());
  Area different;
  for (int x = 0; x < columns; x += kWord) {
    uint64_t anywhere = 0;
    int top = INT32_MAX;
    int last = 0;
    for (int y = 0; y < area.rows(); ++y) {
      const uint64_t here = wordAt(&a.at(x, y), columns - x) ^ wordAt(&b.at(x, y), columns - x);
      anywhere |= here;
      top = std::min(top, here != 0 ? y : top);
      last = here != 0 ? y : last;
    }
    if (anywhere == 0) continue;
    const int64_t left = area.left + x;
    different =
        different.with({left + (std::countr_zero(anywhere) / 8), area.top + top,
                        left + kWord - (std::countl_zero(anywhere) / 8), area.top + last + 1});
  }
  return different;
}

int countLive(CellView cells, const Area& area, State liveBits) {
  const auto columns = static_cast<int>(area.columns());
  int count = 0;
  for (int y = 0; y < area.rows(); ++y) {
    for (int x = 0; x < columns; x += kWord) {
      const uint64_t word = wordAt(&cells.at(x, y), columns - x) & (liveBits * kLowBits);
      // The top bit of a byte is set if any of its bits was.
      constexpr uint64_t kRest = 0x7F * kLowBits;
      count += std::popcount((word | ((word & kRest) + kRest)) & ~kRest);
    }
  }
  return count;
}

}  // namespace life
