#pragma once

#include <cstddef>

#include "core/task.hpp"
#include "core/topology.hpp"
#include "core/two_state_rule.hpp"

namespace life::census {

// What every part of one census works under.
struct World {
  // A longer list takes too long to sort in one slice.
  static constexpr size_t kMostListedCells = size_t{1} << 18;

  TwoStateRule rule;
  Topology topology;
  // The most that a run's tiles may take, and that the phases of all known clusters may. A census
  // holds at most two runs, and the phases once more while it parts them into objects.
  size_t bytesPerUse;
  Slicer* slicer;
};

}  // namespace life::census
