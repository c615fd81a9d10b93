#pragma once

#include <optional>

#include "analysis/cycle_probe.hpp"
#include "analysis/onset_search.hpp"
#include "analysis/verdict.hpp"
#include "core/budget.hpp"
#include "tree/scene.hpp"
#include "universe/universe.hpp"

namespace life {

// Finds out what becomes of a scene, on a universe of its own.
//
// It probes for a cycle from the start. If that finds none, it rests until the game has gone
// further than the probe, and probes again from there. Once a cycle is known, it goes back to find
// where it began.
class VerdictSearch {
 public:
  explicit VerdictSearch(const Scene& start)
      : gameRule_(start.rule), start_(withoutIdleMarks(start)) {}

  // Works for about the budget, and returns whether there is more to do. `present` is the game's
  // own universe, at `generation` of the same timeline; it may be read, and must not be moved.
  bool run(const Budget& budget, Universe& present, const BigInt& generation);
  // Hands over cells that the game has gathered for itself. A large game that runs moves on before
  // `run` can gather them.
  void offer(const Pattern& cells, const BigInt& generation);

  const std::optional<Verdict>& verdict() const { return verdict_; }
  // Nothing if no probe has got anywhere, for too many cells or too little memory.
  const std::optional<SearchExtent>& extent() const { return extent_; }

 private:
  bool hasWork(const BigInt& generation) const;
  void work(const Budget& budget, Universe& present, const BigInt& generation);
  bool isThoroughProbeDue(const BigInt& generation) const;
  bool isWorthProbing(const BigInt& population, const BigInt& generation) const;
  void beginProbe(const Pattern& cells, const BigInt& generation);
  void endProbe();

  Rule gameRule_;
  // A trail would keep a spaceship from ever repeating.
  Scene start_;
  std::optional<CycleProbe> probe_;
  std::optional<OnsetSearch> onset_;
  // No probe from this generation or before it is worth making. Nothing before the first probe.
  std::optional<BigInt> searchedGeneration_;
  // How far from the start the last thorough probe began.
  BigInt thoroughDistance_;
  bool isWaitingForCells_ = false;
  bool hasRunOutOfMemory_ = false;
  std::optional<SearchExtent> extent_;
  std::optional<Verdict> verdict_;
};

}  // namespace life
