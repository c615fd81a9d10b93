#pragma once

#include "core/geometry.hpp"
#include "game/soup.hpp"
#include "tree/scene.hpp"

// Each edit as a pure function. The cells that it gives are all on the board.
namespace life {

Pattern erased(const Scene& scene, const Box& box);
Pattern filled(const Scene& scene, const Box& box, const Soup& soup);

// A board in two layers: the selected cells, which are all in `box`, and the others. Once it has
// been turned, a selection may lie over some of the others.
struct Selection {
  Box box;
  Pattern cells;
  Pattern others;

  Pattern merged() const { return others.with(cells); }
};

Selection selected(const Scene& scene, const Box& box);
// Turned about its middle. Throws an Error if live cells would leave the board.
Selection turned(const Selection& selection, Turn turn, const Topology& topology);
// The cells and the board, turned together.
Scene turned(const Scene& scene, Turn turn);

// A pattern put down with the middle of its live cells' box on a cell of the board. A wall or a
// twisted edge cuts it off. It wraps round a torus, but never over itself: there it is first cut to
// the board's size.
Pattern landed(const Pattern& pattern, const Point& middle, const Topology& topology);

// The pattern with its live cells' box at the origin.
Pattern atOrigin(const Pattern& pattern);

}  // namespace life
