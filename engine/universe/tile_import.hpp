#pragma once

#include <cstdint>
#include <vector>

#include "core/budget.hpp"
#include "core/geometry.hpp"
#include "tree/pattern.hpp"
#include "universe/tile_stepper.hpp"

namespace life {

// Copies a pattern into empty tiles, a little at a time.
class TileImport {
 public:
  // Tiles hold cells within 2^kReachLevel of their origin. Life cannot leave 64-bit coordinates
  // from there in any time that anyone could wait.
  static constexpr int kReachLevel = 56;

  // `origin` is the grid's origin on the plane. The pattern's root must be within reach of it.
  TileImport(Pattern source, const Point& origin);

  // Returns whether it has finished. Gives up early if the tiles are full.
  bool run(TileStepper& tiles, const Budget& budget);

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

// Roughly how many tiles the pattern needs, counting no further than just past `most`.
size_t countTiles(const Pattern& pattern, size_t most);

}  // namespace life
