#pragma once

#include <string>
#include <string_view>

#include "core/topology.hpp"
#include "tree/scene.hpp"

// Golly's suffix for a bounded grid, width first: ":P8,4" has dead edges, and ":T8,4" wraps.
namespace life {

// The plane for an empty suffix. Throws an Error that names any grid that the engine does not run.
Topology parseGrid(std::string_view suffix);

// As files state them: "B3/S23:T8,4".
std::string ruleWithGrid(const Scene& scene);

}  // namespace life
