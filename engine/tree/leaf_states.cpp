#include "tree/leaf_states.hpp"

#include <bit>
#include <cstdint>
#include <cstring>

namespace life {
namespace {

// A leaf is 32 half rows, each a byte of bits or a word of states.
constexpr int kHalfRows = 2 * kLeafSide;
using HalfRowBits = std::array<uint8_t, kHalfRows>;
using HalfRowStates = std::array<uint64_t, kHalfRows>;
constexpr uint64_t kLowBits = 0x0101010101010101;

uint64_t bitsToBytes(uint8_t bits) {
  return ((((bits * kLowBits) & 0x8040201008040201) + (0x7F * kLowBits)) >> 7) & kLowBits;
}

uint8_t bytesToBits(uint64_t bytes) { return ((bytes & kLowBits) * 0x0102040810204080) >> 56; }

}  // namespace

void unpackLeaf(const NodeStore& store, NodeId leaf, CellTarget target) {
  HalfRowStates states{};
  const Planes planes = store.planes(leaf);
#pragma GCC unroll 1
  for (size_t plane = 0; plane < planes.size(); ++plane) {
    if (planes[plane] == kEmpty) continue;
    const auto bits = std::bit_cast<HalfRowBits>(store.leaf(planes[plane]));
#pragma GCC unroll 1
    for (int i = 0; i < kHalfRows; ++i) states[i] |= bitsToBytes(bits[i]) << plane;
  }
  for (int y = 0; y < kLeafSide; ++y) std::memcpy(target.row(y), &states[2 * y], kLeafSide);
}

NodeId packLeaf(NodeStore& store, CellView cells) {
  HalfRowStates states;
  for (int y = 0; y < kLeafSide; ++y) std::memcpy(&states[2 * y], cells.row(y), kLeafSide);
  uint64_t all = 0;
  for (const uint64_t word : states) all |= word;
  Planes planes{};
#pragma GCC unroll 1
  for (size_t plane = 0; plane < planes.size(); ++plane) {
    if (((all >> plane) & kLowBits) == 0) continue;
    HalfRowBits bits;
#pragma GCC unroll 1
    for (int i = 0; i < kHalfRows; ++i) bits[i] = bytesToBits(states[i] >> plane);
    planes[plane] = store.makeLeaf(std::bit_cast<Leaf>(bits));
  }
  return store.joinPlanes(planes);
}

}  // namespace life
