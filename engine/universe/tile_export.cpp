#include "universe/tile_export.hpp"

#include <algorithm>
#include <array>

#include "tree/pattern_builder.hpp"

namespace life {
namespace {

constexpr int kRegionLevel = 7;
constexpr int kRegionSide = 1 << kRegionLevel;
constexpr int kLeavesAcross = kRegionSide / kLeafSide;
constexpr TileIndex kTilesBetweenClocks = 256;

using RegionLeaves = std::array<std::array<Leaf, kLeavesAcross>, kLeavesAcross>;

// Adds the part of a tile that lies in the region. The tile's corner is at (x, y) in the region.
void copyTile(const TileRows& rows, int x, int y, RegionLeaves& leaves) {
  const int endRow = std::min(kRegionSide, y + kTileRows);
  const int endColumn = std::min(kRegionSide, x + kTileColumns);
  for (int left = std::max(0, x) & -kLeafSide; left < endColumn; left += kLeafSide) {
    const int shift = left - x + kTileMargin;
    for (int row = std::max(0, y); row < endRow; ++row) {
      const uint64_t cells = shift >= 0 ? rows[row - y] >> shift : rows[row - y] << -shift;
      leaves[row / kLeafSide][left / kLeafSide].rows[row % kLeafSide] |= cells;
    }
  }
}

NodeId nodeOf(NodeStore& store, const RegionLeaves& leaves, int x, int y, int side) {
  if (side == 1) return store.makeLeaf(leaves[y][x]);
  const int half = side / 2;
  return store.join({nodeOf(store, leaves, x, y, half), nodeOf(store, leaves, x + half, y, half),
                     nodeOf(store, leaves, x, y + half, half),
                     nodeOf(store, leaves, x + half, y + half, half)});
}

}  // namespace

std::optional<Pattern> TileExport::run(const Budget& budget) {
  const TileGrid& grid = tiles_.grid();
  while (nextTile_ < grid.endIndex()) {
    if (grid.has(nextTile_)) exportRegionsOf(grid[nextTile_]);
    if (++nextTile_ % kTilesBetweenClocks != 0) continue;
    if (budget.isSpent()) return std::nullopt;
    store_.monitor().report();
  }
  PatternBuilder builder(store_);
  for (const auto& [region, root] : regions_) builder.addNode(kRegionLevel, region, root.id());
  return builder.build();
}

void TileExport::exportRegionsOf(const Tile& tile) {
  if (liveColumns(tiles_.present(tile)) == 0) return;
  const auto [x, y] = tiles_.grid().cornerOf(tile);
  for (const int64_t row : {y, y + tile.shape.rows - 1}) {
    for (const int64_t column : {x, x + tile.shape.columns - 1}) {
      const GridKey region{column >> kRegionLevel, row >> kRegionLevel};
      if (!regions_.contains(region)) regions_.try_emplace(region, store_, exportRegion(region));
    }
  }
}

NodeId TileExport::exportRegion(const GridKey& region) const {
  const GridKey first{region.x * kRegionSide, region.y * kRegionSide};
  const GridKey last{first.x + kRegionSide - 1, first.y + kRegionSide - 1};
  RegionLeaves leaves{};
  tiles_.grid().forEachWithin(first, last, [&](const Tile& tile) {
    const auto [x, y] = tiles_.grid().cornerOf(tile);
    copyTile(tiles_.present(tile), static_cast<int>(x - first.x), static_cast<int>(y - first.y),
             leaves);
  });
  return nodeOf(store_, leaves, 0, 0, kLeavesAcross);
}

}  // namespace life
