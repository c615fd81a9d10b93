#include "universe/byte_grid.hpp"

#include <algorithm>
#include <optional>

#include "universe/byte_rows.hpp"

namespace life {

bool ByteTile::isBlank() const {
  return std::ranges::all_of(states, [](State state) { return state == 0; });
}

ByteGrid::ByteGrid(const Topology& topology, int level)
    : topology_(topology), extent_(topology.extent()), level_(level) {}

ByteTile* ByteGrid::tileAt(const GridKey& key, Absent absent) {
  if (const auto found = tiles_.find(key); found != tiles_.end()) return &found->second;
  if (absent == Absent::Skip) return nullptr;
  const int side = 1 << level_;
  ByteTile tile{Area::at({key.x * side, key.y * side}, side, side),
                std::vector<State>(ByteTile::kLayers * side * side)};
  return &tiles_.try_emplace(key, std::move(tile)).first->second;
}

void ByteGrid::forEachTile(const Area& area, Absent absent, const Visitor& visit) {
  const Area inside = area.within(extent_);
  if (inside.isEmpty()) return;
  for (int64_t y = inside.top >> level_; y <= (inside.bottom - 1) >> level_; ++y) {
    for (int64_t x = inside.left >> level_; x <= (inside.right - 1) >> level_; ++x) {
      if (ByteTile* tile = tileAt({x, y}, absent)) visit(*tile, inside.within(tile->area));
    }
  }
}

void ByteGrid::forEachOverEdge(
    const Area& area, Absent absent,
    const std::function<void(GridKey place, ByteTile&, GridKey cell)>& visit) {
  if (topology_.edges() == Edges::Dead || area.within(extent_) == area) return;
  std::optional<GridKey> lastKey;
  ByteTile* tile = nullptr;
  for (int64_t y = area.top; y < area.bottom; ++y) {
    for (int64_t x = area.left; x < area.right; ++x) {
      if (topology_.contains({x, y})) {
        x = extent_.right - 1;
        continue;
      }
      const GridKey cell = *topology_.cellAt({x, y});
      const GridKey key{cell.x >> level_, cell.y >> level_};
      if (key != lastKey) tile = tileAt(lastKey.emplace(key), absent);
      if (tile != nullptr) visit({x, y}, *tile, cell);
    }
  }
}

void ByteGrid::read(size_t layer, const Area& area, CellTarget target) {
  forEachTile(area, Absent::Skip, [&](ByteTile& tile, const Area& part) {
    const CellTarget from = tile.cellsFrom(layer, part.left, part.top);
    const CellTarget to = target.from(part.left - area.left, part.top - area.top);
    copyCells(from, part, to);
  });
  forEachOverEdge(area, Absent::Skip, [&](GridKey place, ByteTile& tile, GridKey cell) {
    target.at(place.x - area.left, place.y - area.top) =
        tile.cellsFrom(layer, cell.x, cell.y).at(0, 0);
  });
}

}  // namespace life
