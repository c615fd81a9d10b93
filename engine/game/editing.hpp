#pragma once

#include "core/geometry.hpp"
#include "game/soup.hpp"
#include "tree/scene.hpp"

// Each edit as a function from a scene to its new cells, which are all on the board.
namespace life {

Pattern erased(const Scene& scene, const Box& box);
Pattern filled(const Scene& scene, const Box& box, const Soup& soup);

// Where a box lies after turning about its middle.
Box turnedBox(const Box& box, Turn turn);
// Throws an Error if live cells would leave the board.
Pattern turned(const Scene& scene, const Box& box, Turn turn);

// The pattern with its live cells' box at the origin.
Pattern atOrigin(const Pattern& pattern);

}  // namespace life
