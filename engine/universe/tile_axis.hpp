#pragma once

#include <cstdint>
#include <optional>

#include "core/topology.hpp"

namespace life {

// How one direction of the universe is cut into tiles. On the plane every tile has the full size.
// A board's side is shared out evenly, so that no tile is a sliver that life could cross in a step.
class TileAxis {
 public:
  // `cells` is the grid's side, or 0 where that is endless.
  TileAxis(Edges edges, int cells, int fullSize)
      : edges_(cells == 0 ? Edges::Infinite : edges),
        cells_(cells == 0 ? fullSize : cells),
        tiles_((cells_ + fullSize - 1) / fullSize) {}

  int64_t startOf(int64_t tile) const { return tile * cells_ / tiles_; }
  int sizeOf(int64_t tile) const { return static_cast<int>(startOf(tile + 1) - startOf(tile)); }
  int leastSize() const { return cells_ / tiles_; }

  int64_t tileOf(int64_t cell) const {
    const int64_t scaled = ((cell + 1) * tiles_) - 1;
    return (scaled / cells_) - (scaled % cells_ < 0 ? 1 : 0);
  }

  // The tile one step away, where `step` is -1, 0 or 1; nothing beyond a dead edge.
  std::optional<int64_t> beside(int64_t tile, int step) const {
    const int64_t next = tile + step;
    if (edges_ == Edges::Infinite || (next >= 0 && next < tiles_)) return next;
    if (edges_ == Edges::Dead) return std::nullopt;
    return (next + tiles_) % tiles_;
  }

 private:
  Edges edges_;
  // Every `tiles_` tiles hold `cells_` cells.
  int cells_;
  int tiles_;
};

}  // namespace life
