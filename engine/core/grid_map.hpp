#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>

namespace life {

// A column and row in a grid of equal blocks of cells.
struct GridKey {
  int64_t x = 0;
  int64_t y = 0;

  bool operator==(const GridKey&) const = default;
};

struct GridKeyHash {
  size_t operator()(const GridKey& key) const noexcept {
    // Neighbours in a row hash to neighbouring buckets, which suits reading row by row.
    const auto x = static_cast<uint64_t>(key.x);
    const uint64_t row = (static_cast<uint64_t>(key.y) + (x >> 32 << 20)) * 0x9E3779B97F4A7C15;
    return static_cast<size_t>((row >> 32) + x);
  }
};

// Values keep their addresses as the map grows.
template <typename Value>
using GridMap = std::unordered_map<GridKey, Value, GridKeyHash>;

}  // namespace life
