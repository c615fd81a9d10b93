#pragma once

#include <memory>
#include <optional>

#include "core/big_int.hpp"
#include "core/budget.hpp"
#include "core/geometry.hpp"
#include "core/raster.hpp"
#include "tree/scene.hpp"

namespace life {

struct Progress {
  BigInt generations;
  // The next generation does not fit under the store's memory cap.
  bool isOutOfMemory = false;
};

// Cells that evolve under one rule and topology. Between calls it always stands on a whole
// generation, and every implementation gives the same cells.
class Universe {
 public:
  virtual ~Universe() = default;

  // Stops early when the budget is spent or memory runs out. Unfinished work is kept for the next
  // call, so calls get there in the end however small their budgets. May collect the store. After
  // an exception the universe is of no more use.
  virtual Progress advance(const BigInt& generations, const Budget& budget) = 0;
  // The cell must be on the board, if there is one.
  virtual void setCell(const Point& cell, State state) = 0;

  // Nothing if the budget ran out first; the next call carries on.
  virtual std::optional<Pattern> tryCells(const Budget& budget) = 0;
  // The live cells. Marks are not counted, but are within the bounds.
  virtual BigInt population() = 0;
  virtual std::optional<Box> bounds() = 0;
  virtual void draw(Raster& raster) = 0;
  virtual size_t bytesOutsideStore() const = 0;

  Pattern cells();
};

// A universe that starts from the scene's cells and picks its own algorithm. Making one is cheap.
std::unique_ptr<Universe> makeUniverse(const Scene& scene);

}  // namespace life
