#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/census/cluster.hpp"

namespace life::census {

// A pattern as clusters that each repeat, of which those that keep pace never come near each other.
// If the others never meet either, the pattern has settled.
using Ash = std::vector<PlacedCluster>;

int64_t populationAt(const Ash& ash, int64_t time);
Cells cellsAt(const Ash& ash, int64_t time, const Topology& topology);

// Parts cells into ash; nothing if some of them do not repeat within `longestPeriod`. The trail
// holds the cells, where they have been and where they go. It only guides the parting, and no claim
// rests on it.
Task<std::optional<Ash>> separate(Cells cells, Cells trail, int longestPeriod, ClusterCache* cache,
                                  World world);

}  // namespace life::census
