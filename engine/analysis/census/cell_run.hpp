#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/census/cells.hpp"
#include "analysis/census/world.hpp"
#include "core/grid_map.hpp"
#include "tree/pattern.hpp"
#include "universe/tile_stepper.hpp"

namespace life::census {

// Cells that evolve in tiles, with none of a Universe's cost of setting up and taking out. Its
// tasks give false if the tiles no longer fit in memory.
class CellRun {
 public:
  // Good until the run next changes.
  struct LiveTile {
    // Of its live cells.
    Area area;
    int population;
    const Tile* tile;
  };

  explicit CellRun(const World& world);
  CellRun(const CellRun&) = delete;
  CellRun& operator=(const CellRun&) = delete;
  ~CellRun() = default;

  // Before the first generation. The pattern's cell `origin` becomes (0, 0).
  void add(const Cells& cells);
  Task<bool> add(Pattern cells, Point origin);

  Task<bool> advance(int64_t generations);
  int64_t generation() const { return generation_; }
  int64_t population() { return tiles_.population(); }
  Cells cells() const;

  void listLiveTiles(std::vector<LiveTile>& tiles);
  Cells cellsOf(const LiveTile& live) const;
  void setCells(const Cells& cells, bool alive);

  // The trail is every cell that was alive at a call of `markTrail`.
  void markTrail();
  // Starts a new trail too. Nothing if it is too long to list.
  std::optional<Cells> takeTrail();

 private:
  Slicer& slicer_;
  // Tiles take half of a cap.
  MemoryCap cap_;
  TileStepper tiles_;
  int64_t generation_ = 0;
  // By the corner of the tile.
  GridMap<TileRows> trail_;
};

}  // namespace life::census
