#pragma once

#include <memory>
#include <optional>
#include <span>

#include "analysis/verdict_search.hpp"
#include "core/budget.hpp"
#include "game/population_log.hpp"
#include "game/snapshots.hpp"
#include "tree/scene.hpp"
#include "universe/universe.hpp"

namespace life {

// The future of one scene, and a present that can move anywhere in it. Going back replays from a
// snapshot; snapshots are taken as work is done, often enough that a replay is short.
class Timeline {
 public:
  // Without `keepsHistory` there are no snapshots but the start, and no populations are logged.
  Timeline(const Scene& start, bool keepsHistory)
      : Timeline(start, keepsHistory, makeUniverse(start)) {}
  // `present` must hold the cells of `start`.
  Timeline(const Scene& start, bool keepsHistory, std::unique_ptr<Universe> present);

  const Scene& start() const { return start_; }
  const BigInt& generation() const { return generation_; }
  const BigInt& furthest() const { return furthest_; }
  const std::vector<PopulationSample>& populations() const { return populations_.samples(); }
  size_t bytesOutsideStore() const;

  Universe& present() { return *present_; }
  Scene presentScene() { return sceneOf(present_->cells(), generation_); }
  // The generation after the present.
  Universe& next();
  Scene nextScene() { return sceneOf(next().cells(), generation_ + 1); }

  // Returns whether the present is at `target`, or at the start if that is later. Throws an Error
  // at the memory cap, with the present on the last generation that fitted. After any other
  // exception the present is on a snapshot.
  bool seek(const BigInt& target, const Budget& budget);

  // Moves the present to a generation whose cells are known.
  void resumeAt(const Snapshot& snapshot);

  // A new timeline from the present with these cells set, or null if that changes nothing. It takes
  // over this one's universe, so that what was asleep stays asleep. Unless the result is null, this
  // timeline is of no more use.
  std::unique_ptr<Timeline> branchByPainting(std::span<const Point> cells, bool alive);

  bool searchVerdict(const Budget& budget);
  std::optional<Verdict> verdict() const;
  std::optional<SearchExtent> searchExtent() const;

 private:
  Scene sceneOf(const Pattern& cells, const BigInt& generation) const {
    return {cells, start_.rule, start_.topology, generation};
  }
  void jumpToSnapshotNear(const BigInt& target);
  void jumpTo(const Snapshot& snapshot);
  void advanceTowards(const BigInt& target, const Budget& budget);
  void takeSnapshot(const Budget& budget);
  bool freeMemory();

  Scene start_;
  bool keepsHistory_;
  std::unique_ptr<Universe> present_;
  BigInt generation_;
  BigInt furthest_;

  std::unique_ptr<Universe> next_;
  BigInt nextGeneration_;

  Snapshots snapshots_;
  double workUntilSnapshot_;
  double workOnSnapshot_ = 0;
  size_t bytesAtSnapshot_;
  PopulationLog populations_;
  std::unique_ptr<VerdictSearch> verdictSearch_;
};

}  // namespace life
