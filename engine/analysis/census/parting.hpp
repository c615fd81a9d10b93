#pragma once

#include <vector>

#include "analysis/census/orbit.hpp"

namespace life::census {

// Parts an orbit into its objects: as many pieces as possible, each of which evolves alone as it
// does among the others. Cells that touch, or have a child together, are never parted. The orbit
// must outlive the task.
Task<std::vector<Orbit>> partIntoObjects(const Orbit* orbit, World world);

}  // namespace life::census
