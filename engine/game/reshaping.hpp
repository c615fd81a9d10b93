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

// The scene with other edges or another size, less the cells that no longer fit. A board keeps its
// top-left corner; from the plane, the board goes around the live cells. With no size, a board
// keeps its own and the plane takes its live cells' box. Throws an Error past a board's limits.
Scene reshaped(const Scene& scene, Edges edges, const std::optional<BoardSize>& size);

// The cells that are on the board, if there is one.
Pattern onBoard(const Pattern& cells, const Topology& topology);

}  // namespace life
