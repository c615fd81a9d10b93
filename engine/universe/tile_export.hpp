#pragma once

#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "core/grid_map.hpp"
#include "tree/pattern.hpp"
#include "universe/tile_stepper.hpp"

namespace life {

// Turns tiles into a Pattern a little at a time, one aligned square region after another. The tiles
// must not change until it is finished.
class TileExport {
 public:
  TileExport(NodeStore& store, const TileStepper& tiles) : store_(store), tiles_(tiles) {}

  // The cells, about the grid's origin; nothing if the budget ran out first.
  std::optional<Pattern> run(const Budget& budget);

 private:
  void exportRegionsOf(const Tile& tile);
  NodeId exportRegion(const GridKey& region) const;

  NodeStore& store_;
  const TileStepper& tiles_;
  TileIndex nextTile_ = 0;
  GridMap<NodeStore::Root> regions_;
};

}  // namespace life
