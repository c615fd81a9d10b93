#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/budget.hpp"
#include "game/population_log.hpp"
#include "game/snapshots.hpp"
#include "tree/scene.hpp"
#include "universe/universe.hpp"

namespace life {

// A PopulationLog as a chart shows it. bindings/engine-types.js describes each field.
struct PopulationChart {
  std::vector<PopulationColumn> columns;
  BigInt countedUpTo;
  PopulationSample mostSeen;
  bool canCountMore;
};

// Fills in the generations that a log has missed, by going through them one at a time on a universe
// of its own. It gives up where that would take too long or too much memory.
class PopulationCounter {
 public:
  bool hasWork(const PopulationLog& log) const;
  // Works for about the budget. `start` and `snapshots` are those of the log's timeline, and
  // `gameBytes` is what that timeline uses outside the store.
  void run(PopulationLog& log, const Scene& start, const Snapshots& snapshots, size_t gameBytes,
           const Budget& budget);
  // Frees its memory. The next run carries on from a snapshot.
  void release() { universe_.reset(); }
  size_t bytesOutsideStore() const { return universe_ ? universe_->bytesOutsideStore() : 0; }

 private:
  // Returns false if the next generation does not fit in memory.
  bool countNext(PopulationLog& log, const Budget& budget);

  std::unique_ptr<Universe> universe_;
  BigInt generation_;
  int64_t generationsCounted_ = 0;
  double millisecondsSpent_ = 0;
  bool hasRunOutOfMemory_ = false;
};

}  // namespace life
