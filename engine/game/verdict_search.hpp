#pragma once

#include <optional>

#include "analysis/verdict.hpp"
#include "core/budget.hpp"
#include "tree/scene.hpp"
#include "universe/universe.hpp"

namespace life {

// Finds out what becomes of a scene, on a universe of its own.
class VerdictSearch {
 public:
  explicit VerdictSearch(const Scene& start);

  // Works for about the budget, and returns whether there is more to do. `present` is the game's
  // own universe, at `generation` of the same timeline; it may be read, and must not be moved.
  bool ponder(const Budget& budget, Universe& present, const BigInt& generation);
  const std::optional<Verdict>& verdict() const { return verdict_; }

 private:
  std::optional<Verdict> verdict_;
};

}  // namespace life
