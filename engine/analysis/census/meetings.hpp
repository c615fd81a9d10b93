#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "analysis/census/cluster.hpp"

// Whether clusters that do not keep pace with each other ever meet. They meet at a time if they
// overlap then, or if their next generation together is not what each has alone. Passing close is
// no meeting. The clusters must outlive the tasks.
namespace life::census {

// A time from 0 on at which some meet; nothing if it is shown that none ever will. On a torus whose
// common period is too long to go through, the time at which the search stopped.
Task<std::optional<int64_t>> findFutureMeeting(std::span<const PlacedCluster> clusters,
                                               World world);

// The last time from `from` to -1 at which some would have met, had they always been as they are.
Task<std::optional<int64_t>> findLastMeeting(std::span<const PlacedCluster> clusters, int64_t from,
                                             World world);

}  // namespace life::census
