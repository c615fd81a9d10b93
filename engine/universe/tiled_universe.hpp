#pragma once

#include <cstddef>
#include <optional>

#include "universe/repeat_watch.hpp"
#include "universe/tile_export.hpp"
#include "universe/tile_import.hpp"
#include "universe/tile_stepper.hpp"
#include "universe/universe.hpp"

namespace life {

// Life computed cell by cell in tiles that sleep once they settle: the algorithm for chaos, and for
// every board with edges.
//
// The cells are in `tiles_` once `import_` is gone, and in `pattern_` whenever that is set; one of
// the two always holds. Moving them either way is done only when needed, and within a budget.
class TiledUniverse final : public Universe {
 public:
  // On the plane, `canHold(scene.cells)` must be true.
  explicit TiledUniverse(const Scene& scene);

  // Whether the pattern is near enough to its own centre for the tiles' coordinates.
  static bool canHold(const Pattern& cells);
  // False for a cell out of reach, or if the pattern turns out to need too many tiles.
  bool canSet(const Point& cell);
  size_t tileCount() const { return tiles_.grid().size(); }

  Progress advance(const BigInt& generations, const Budget& budget) override;
  void setCell(const Point& cell, bool alive) override;
  std::optional<Pattern> tryCells(const Budget& budget) override;
  BigInt population() override;
  std::optional<Box> bounds() override;
  void draw(Raster& raster) override;
  size_t bytesOutsideStore() const override {
    return (tileCount() * TileGrid::kBytesPerTile) + (repeats_ ? repeats_->bytes() : 0);
  }

 private:
  bool finishImport(const Budget& budget);
  BigInt skipRepeats(const BigInt& generations) const;

  NodeStore& store_;
  // Where the grid's origin is on the plane.
  Point resetPoint_;
  TileStepper tiles_;
  std::optional<Pattern> pattern_;
  std::optional<TileImport> import_;
  std::optional<TileExport> export_;
  // Boards only.
  std::optional<RepeatWatch> repeats_;
};

}  // namespace life
