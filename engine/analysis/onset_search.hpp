#pragma once

#include <memory>
#include <optional>

#include "analysis/verdict.hpp"
#include "core/budget.hpp"
#include "tree/scene.hpp"
#include "universe/universe.hpp"

namespace life {

// Finds the first generation of a scene's future that is in a known cycle.
//
// A generation is in the cycle if it comes back after one period, and then so are all later ones.
// The answer is from `earliest_` to `latest_`. Strides double from the start until one
// lands in the cycle, and then halve, so the cost depends on the answer and not on how far beyond
// it the cycle was noticed.
class OnsetSearch {
 public:
  OnsetSearch(const Scene& start, Cycle cycle, BigInt generationInCycle);

  // Nothing if the budget ran out first. Throws an Error at the memory cap.
  std::optional<Verdict> run(const Budget& budget);

 private:
  void beginTrial();
  // The lookahead's cells at a generation, or nothing if the budget ran out first.
  std::optional<Pattern> cellsAt(const BigInt& generation, const Budget& budget);

  Cycle cycle_;
  BigInt startGeneration_;
  // The start, or the last generation known to be outside the cycle.
  Scene base_;
  BigInt earliest_;
  BigInt latest_;
  BigInt stride_ = 0;

  // The generation on trial, and its cells once the lookahead has passed it.
  BigInt trial_;
  std::optional<Pattern> trialCells_;
  std::unique_ptr<Universe> lookahead_;
  BigInt lookaheadGeneration_;
};

}  // namespace life
