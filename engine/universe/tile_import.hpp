#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/budget.hpp"
#include "core/geometry.hpp"
#include "core/grid_map.hpp"
#include "tree/pattern.hpp"

namespace life {

// Copies a pattern into empty tiles, a little at a time.
class TileImport {
 public:
  // Tiles hold cells within 2^kReachLevel of their origin. Life cannot leave 64-bit coordinates
  // from there in any time that anyone could wait.
  static constexpr int kReachLevel = 56;

  // `origin` is the grid's origin on the plane. The pattern's root must be within reach of it.
  TileImport(Pattern source, const Point& origin);

  // Copies a leaf, unless the tiles are full, and says whether it did.
  using Taker = std::function<bool(const GridKey& corner, NodeId leaf)>;
  // Returns whether it has finished.
  bool run(const Taker& take, const Budget& budget);

 private:
  struct Square {
    NodeId node;
    int level;
    int64_t x;
    int64_t y;
  };

  Pattern source_;
  std::vector<Square> uncopied_;
};

// How many squares of this level have cells, counting no further than just past `most`.
size_t countSquares(const Pattern& pattern, int level, size_t most);

// Roughly how many tiles the pattern needs, counted in the same way.
inline size_t countTiles(const Pattern& pattern, size_t most) {
  constexpr int kTileLevel = 6;
  return countSquares(pattern, kTileLevel, most);
}

}  // namespace life
