#pragma once

#include <cstdint>
#include <vector>

#include "analysis/census/cell_run.hpp"
#include "analysis/census/cluster.hpp"

namespace life::census {

// Holds the gliders that are far from everything else, which would take a third of a soup's time to
// run. They are taken out of the run, and go back, where they have got to, before anything can
// reach them. For the plane, and for runs of few tiles.
class LoneShips {
 public:
  // The run's present is safe for this many generations after each `update`.
  static constexpr int kGenerationsSafe = 24;

  // Takes out and puts back what is due. It always gives true.
  Task<bool> update(CellRun* run, ClusterCache* cache);
  void putAllBack(CellRun& run);
  int64_t populationAt(int64_t generation) const;

 private:
  struct Ship {
    PlacedCluster placed;
    // The generation that is its time 0.
    int64_t since;
    // Its course from the last update to the next.
    Area area;
  };

  bool isClear(const Area& area) const;
  static void putBack(const Ship& ship, CellRun& run);

  std::vector<Ship> ships_;
  std::vector<CellRun::LiveTile> tiles_;
};

}  // namespace life::census
