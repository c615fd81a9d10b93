#include "kernel/block_table.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>

namespace life {
namespace {

using Bytes = uint8_t __attribute__((vector_size(16)));
using BytePairs = uint16_t __attribute__((vector_size(16)));
using TwoIndices [[gnu::aligned(1), gnu::may_alias]] = uint32_t;

// A row of 32 blocks, each in a byte of its own.
struct Blocks {
  Lanes west;
  Lanes east;
};

constexpr uint64_t kLowHalves = 0x0F0F0F0F0F0F0F0F;

// Of each four columns, trades the upper row's last two for the lower row's first two. The upper
// word then has the even blocks and the lower word the odd ones. It is its own inverse.
Lanes tradeCorners(Lanes rows) {
  const auto swapped = [](Lanes lanes) { return __builtin_shufflevector(lanes, lanes, 1, 0); };
  const Lanes differences = (rows ^ (swapped(rows) >> 2)) & Lanes{0, 0x3333333333333333};
  return rows ^ differences ^ (swapped(differences) << 2);
}

Blocks blocksOf(Lanes rows) {
  const auto apart = __builtin_bit_cast(Bytes, tradeCorners(rows));
  const auto mixed = __builtin_bit_cast(
      Lanes,
      __builtin_shufflevector(apart, apart, 0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15));
  const auto low = __builtin_bit_cast(BytePairs, mixed & kLowHalves);
  const auto high = __builtin_bit_cast(BytePairs, (mixed >> 4) & kLowHalves);
  return {
      __builtin_bit_cast(Lanes, __builtin_shufflevector(low, high, 0, 8, 1, 9, 2, 10, 3, 11)),
      __builtin_bit_cast(Lanes, __builtin_shufflevector(low, high, 4, 12, 5, 13, 6, 14, 7, 15))};
}

Lanes rowsOf(const Blocks& blocks) {
  const auto west = __builtin_bit_cast(Bytes, blocks.west | (blocks.west >> 12));
  const auto east = __builtin_bit_cast(Bytes, blocks.east | (blocks.east >> 12));
  return tradeCorners(
      __builtin_bit_cast(Lanes, __builtin_shufflevector(west, east, 0, 4, 8, 12, 16, 20, 24, 28, 1,
                                                        5, 9, 13, 17, 21, 25, 29)));
}

// The blocks that half a strip gives. Reads one byte past it.
[[gnu::always_inline]] inline Lanes lookUp(const uint8_t* table, const Lanes* half) {
  const auto* bytes = reinterpret_cast<const uint8_t*>(half);
  // Filling one vector would make each look-up wait for the one before.
  std::array<Bytes, 4> blocks{};
#pragma GCC unroll 8
  for (int pair = 0; pair < 8; ++pair) {
    const int x = (pair / 2 * 4) + (pair % 2);
    // Volatile, or the compiler cuts these out of wider words, which is slower.
    const uint32_t indices = *reinterpret_cast<const volatile TwoIndices*>(bytes + x);
    blocks[pair % 4][x] = table[indices & 0xFFFF];
    blocks[pair % 4][x + 2] = table[indices >> 16];
  }
  return __builtin_bit_cast(Lanes, (blocks[0] | blocks[1]) | (blocks[2] | blocks[3]));
}

}  // namespace

BlockTable::BlockTable(const TwoStateRule& rule) {
  // First the middle two of three rows of four cells, by the six cells of each side.
  constexpr unsigned kSides = 64;
  std::array<uint8_t, size_t{kSides} * kSides> twos;
  const auto spread = [](unsigned six) {
    return (six & 3) | ((six & 0xC) << 1) | ((six & 0x30) << 2);
  };
  for (unsigned index = 0; index < twos.size(); ++index) {
    const Neighbourhood west = spread(index % kSides);
    const Neighbourhood east = spread(index / kSides);
    constexpr Neighbourhood kWestColumn = 0b001'001'001;
    twos[index] = (rule.lives(west | ((east & kWestColumn) << 2)) ? 1 : 0) |
                  (rule.lives(((west >> 1) & kWestColumn) | (east << 1)) ? 2 : 0);
  }
  for (unsigned index = 0; index < middles_.size(); ++index) {
    const auto twosFrom = [&](unsigned rows) {
      return twos[(rows % kSides) + (rows / 256 % kSides * kSides)];
    };
    middles_[index] = twosFrom(index) | (twosFrom(index >> 2) << 2);
  }
}

void BlockTable::advance(Lanes* rows, int count, int generations) const {
  Lanes columns{};
  for (int i = 0; i < count; ++i) columns |= rows[i];
  const uint64_t live = columns[0] | columns[1];
  if (live == 0) return;
  // Among the blocks, life can spread two columns west in a generation and none east. Where all of
  // that fits into the strips' west halves, the east ones stay empty.
  const uint64_t left = std::max(std::countr_zero(live) - (2 * generations), 0);
  const int halves = live >> left >> 32 == 0 ? 1 : 2;

  // The west and east halves of each. Strip i ends with the two rows of vector i.
  std::array<Lanes, size_t{2} * (kMostVectors + 1)> strips;
  Lanes* strip = strips.data();
  Blocks above{};
  for (int i = 0; i < count; ++i, strip += 2) {
    const Blocks blocks = blocksOf(rows[i] >> left);
    strip[0] = above.west | (blocks.west << 4);
    strip[1] = above.east | (blocks.east << 4);
    above = blocks;
  }
  *strip = Lanes{};

  for (int done = 1; done <= generations; ++done) {
    for (int half = 0; half < halves; ++half) {
      Lanes upper{};
      strip = &strips[half];
      for (int i = done; i < count; ++i, strip += 2) {
        const Lanes lower = lookUp(middles_.data(), strip + 2);
        *strip = upper | (lower << 4);
        upper = lower;
      }
    }
  }

  strip = strips.data();
  const uint64_t drift = left + generations;
  for (int i = 0; i < count - generations; ++i, strip += 2) {
    rows[i] = rowsOf({(strip[0] >> 4) & kLowHalves, (strip[1] >> 4) & kLowHalves}) << drift;
  }
}

}  // namespace life
