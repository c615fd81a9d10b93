#pragma once

#include <string>
#include <string_view>

#include "core/topology.hpp"
#include "tree/scene.hpp"

// Golly's suffix for a grid, width first: ":P8,4" has dead edges and ":T8,4" wraps. ":K8*,4" is a
// Klein bottle, ":C8,4" a cross-surface and ":S8" a sphere. A side may be shifted, as "8+1", or 0
// for endless.
namespace life {

// The plane for an empty suffix; the colon may be left out. Throws an Error for a faulty one.
Topology parseGrid(std::string_view suffix);

// Without the colon, and empty for the plane.
std::string gridName(const Topology& grid);

// As files state them: "B3/S23:T8,4".
std::string ruleWithGrid(const Scene& scene);

}  // namespace life
