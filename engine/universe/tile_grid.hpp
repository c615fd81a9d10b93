#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/area.hpp"
#include "core/grid_map.hpp"
#include "core/topology.hpp"
#include "kernel/kernel.hpp"
#include "universe/tile_axis.hpp"

namespace life {

using TileIndex = uint32_t;

// One of 3 x 3 tiles, row by row from the north-west. Opposite directions add up to 8.
using Direction = size_t;
inline constexpr Direction kHere = 4;

struct alignas(16) Tile {
  // The present and the generation one stride earlier, which take turns.
  std::array<TileRows, 2> phases{};
  std::array<TileIndex, 9> around{};
  TileShape shape{};
  GridKey key;
  // Live cells in each phase when last counted.
  std::array<uint16_t, 2> counted{};
};

// The tiles of a universe and the links between them. Cells are counted from the grid's own origin,
// which on a board is its top-left cell.
//
// Only tiles near life exist. Index 0 is kNoTile, an empty tile that stands in for every absent
// neighbour, so that reading a neighbour needs no test.
class TileGrid {
 public:
  static constexpr TileIndex kNoTile = 0;
  // With its share of the maps and lists about it.
  static constexpr size_t kBytesPerTile = sizeof(Tile) + 64;

  explicit TileGrid(const Topology& topology);

  const TileAxis& xAxis() const { return xAxis_; }
  const TileAxis& yAxis() const { return yAxis_; }
  GridKey cornerOf(const Tile& tile) const {
    return {xAxis_.startOf(tile.key.x), yAxis_.startOf(tile.key.y)};
  }

  size_t size() const { return indices_.size(); }
  // Every index in use is below this.
  TileIndex endIndex() const { return static_cast<TileIndex>(tiles_.size()); }
  bool has(TileIndex index) const { return index != kNoTile && tiles_[index] != nullptr; }
  Tile& operator[](TileIndex index) const { return *tiles_[index]; }

  TileIndex obtain(const GridKey& key);
  // Makes the neighbour if it is absent. kNoTile beyond a dead edge.
  TileIndex obtainBeside(const Tile& tile, Direction direction);
  void remove(TileIndex index);

  template <typename Visit>
  void forEach(const Visit& visit) const {
    for (TileIndex index = 0; index < endIndex(); ++index) {
      if (has(index)) visit(*tiles_[index]);
    }
  }

  // Visits the tiles that hold any cell from `first` to `last`, at a cost that grows with neither
  // more than the rectangle nor more than the grid.
  template <typename Visit>
  void forEachWithin(const GridKey& first, const GridKey& last, const Visit& visit) const {
    const GridKey low{xAxis_.tileOf(first.x), yAxis_.tileOf(first.y)};
    const GridKey high{xAxis_.tileOf(last.x), yAxis_.tileOf(last.y)};
    const auto places =
        static_cast<double>(high.x - low.x + 1) * static_cast<double>(high.y - low.y + 1);
    if (places > static_cast<double>(size())) {
      forEach([&](const Tile& tile) {
        const auto [x, y] = tile.key;
        if (x >= low.x && x <= high.x && y >= low.y && y <= high.y) visit(tile);
      });
      return;
    }
    for (int64_t y = low.y; y <= high.y; ++y) {
      for (int64_t x = low.x; x <= high.x; ++x) {
        if (const TileIndex index = find({x, y}); index != kNoTile) visit(*tiles_[index]);
      }
    }
  }

 private:
  TileIndex find(const GridKey& key) const;
  std::optional<GridKey> keyBeside(const GridKey& key, Direction direction) const;
  TileShape shapeAt(const GridKey& key) const;

  TileAxis xAxis_;
  TileAxis yAxis_;
  std::vector<std::unique_ptr<Tile>> tiles_;
  std::vector<TileIndex> freeIndices_;
  GridMap<TileIndex> indices_;
};

// The union of a tile's rows.
inline uint64_t liveColumns(const TileRows& rows) {
  uint64_t columns = 0;
  for (const uint64_t row : rows) columns |= row;
  return columns;
}

// Around the live cells of the tile with this corner. Empty if it has none.
Area liveArea(const TileRows& rows, const GridKey& corner);

}  // namespace life
