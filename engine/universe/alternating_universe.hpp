#pragma once

#include <memory>
#include <optional>

#include "universe/universe.hpp"

namespace life {

// For a rule that differs between even and odd generations. The universe inside has the live cells
// of odd generations in state 2, so no algorithm needs to know the generation.
class AlternatingUniverse final : public Universe {
 public:
  using Maker = std::unique_ptr<Universe> (*)(const Scene& scene);

  AlternatingUniverse(Scene scene, Maker makeInner) : isOdd_(scene.generation.bit(0)) {
    if (isOdd_) scene.cells = scene.cells.allInState(2);
    inner_ = makeInner(scene);
  }

  Progress advance(const BigInt& generations, const Budget& budget) override {
    Progress progress = inner_->advance(generations, budget);
    isOdd_ = isOdd_ != progress.generations.bit(0);
    return progress;
  }
  void setCell(const Point& cell, State state) override {
    inner_->setCell(cell, isOdd_ ? 2 * state : state);
  }
  std::optional<Pattern> tryCells(const Budget& budget) override {
    std::optional<Pattern> cells = inner_->tryCells(budget);
    if (cells && isOdd_) cells = cells->allInState(1);
    return cells;
  }
  BigInt population() override { return inner_->population(); }
  std::optional<Box> bounds() override { return inner_->bounds(); }
  // A raster of states gets them as they are inside, which is how the rule reads them.
  void draw(Raster& raster) override { inner_->draw(raster); }
  size_t bytesOutsideStore() const override { return inner_->bytesOutsideStore(); }

 private:
  std::unique_ptr<Universe> inner_;
  bool isOdd_;
};

}  // namespace life
