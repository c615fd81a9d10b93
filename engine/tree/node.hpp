#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace life {

// Names an immutable square of cells in a NodeStore. A node of level n is 2^n cells a side. Equal
// squares of one level have equal ids, and kEmpty is the empty square at every level.
using NodeId = uint32_t;

inline constexpr NodeId kEmpty = 0;
// An id has its index in the store in its lowest bits, and flags in its top two.
inline constexpr int kIndexBits = 26;
// How many nodes or results may be looked up in one call.
inline constexpr size_t kMostAtOnce = size_t{9} * 256;

inline constexpr int kLeafLevel = 4;
inline constexpr int kLeafSide = 1 << kLeafLevel;

// The smallest node: 16 x 16 cells. Bit x of `rows[y]` is the cell (x, y).
struct Leaf {
  std::array<uint16_t, kLeafSide> rows{};

  // Four rows to a word, for work on the whole leaf.
  using Words = std::array<uint64_t, 4>;
  Words words() const { return std::bit_cast<Words>(rows); }
  static Leaf fromWords(const Words& words) { return std::bit_cast<Leaf>(words); }

  int population() const {
    int count = 0;
    for (const uint64_t word : words()) count += std::popcount(word);
    return count;
  }
};

// 16 x 16 cells in any states, as a leaf for each binary digit of the state, lowest first.
using Planes = std::array<NodeId, 8>;

// The four quarters of a square, each one level lower.
struct Quad {
  NodeId nw = kEmpty;
  NodeId ne = kEmpty;
  NodeId sw = kEmpty;
  NodeId se = kEmpty;

  NodeId at(bool east, bool south) const {
    if (south) return east ? se : sw;
    return east ? ne : nw;
  }
  bool operator==(const Quad&) const = default;
};

// A Quad as its northern and its southern half, for hashing and comparing.
using Halves = std::array<uint64_t, 2>;

// The same for squares whose newest quarters were made at about the same time. Those are used at
// about the same time too, so a table that keeps them together stays in the processor's cache.
inline uint32_t ageOf(const Quad& quad) {
  return std::max(std::max(quad.nw, quad.ne), std::max(quad.sw, quad.se)) / 1024;
}

// Every node above the leaves: its quarters, and its population once that has been counted.
struct Branch {
  static constexpr uint32_t kUnknown = ~uint32_t{0};

  Quad quarters;
  // Stays unknown where the count needs more than 32 bits.
  uint32_t population = kUnknown;
};

}  // namespace life
