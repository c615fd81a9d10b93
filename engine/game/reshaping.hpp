#pragma once

#include <optional>

#include "core/big_int.hpp"
#include "core/topology.hpp"
#include "tree/scene.hpp"

namespace life {

struct BoardSize {
  BigInt columns;
  BigInt rows;
};

// The scene's grid with other edges or another size. With no size, a side keeps its length, and an
// endless one takes that of the cells' box. With the same edges, it keeps its twist and shift, and
// a strip given no size stays one. Throws an Error past a board's limits.
Topology gridFor(const Scene& scene, Edges edges, const std::optional<BoardSize>& size);

// The scene on another grid, less the cells that no longer fit. A board keeps its top-left corner;
// otherwise the grid goes around the cells.
Scene reshaped(const Scene& scene, const Topology& topology);

// The cells that are on the grid.
Pattern onBoard(const Pattern& cells, const Topology& topology);

}  // namespace life
