#pragma once

#include <cstdint>
#include <cstring>

namespace life {

// 128 cells, a bit each: two rows of 64 or four rows of 32, top row first and leftmost cell lowest.
// It is one WASM SIMD register, and whatever matches that natively.
using Lanes = uint64_t __attribute__((vector_size(16)));

inline Lanes loadLanes(const void* source) {
  Lanes lanes;
  std::memcpy(&lanes, source, sizeof lanes);
  return lanes;
}

inline void storeLanes(void* target, Lanes lanes) { std::memcpy(target, &lanes, sizeof lanes); }

// Each cell's neighbour on that side. What comes in at the end of a row is meaningless, so a block
// loses a true column on each side with every generation.
inline Lanes westOf(Lanes cells) { return cells << 1; }
inline Lanes eastOf(Lanes cells) { return cells >> 1; }

// The 128 cells that start `Rows` rows into `upper` and run on into `lower`.
template <typename Row, int Rows>
Lanes rowsDown(Lanes upper, Lanes lower) {
  using Quarters = uint32_t __attribute__((vector_size(16)));
  constexpr int kFirst = Rows * sizeof(Row) / 4;
  return __builtin_bit_cast(
      Lanes, __builtin_shufflevector(__builtin_bit_cast(Quarters, upper),
                                     __builtin_bit_cast(Quarters, lower), kFirst, kFirst + 1,
                                     kFirst + 2, kFirst + 3));
}

}  // namespace life
