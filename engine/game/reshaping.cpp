#include "game/reshaping.hpp"

#include <algorithm>

namespace life {

Topology gridFor(const Scene& scene, Edges edges, const std::optional<BoardSize>& size) {
  const Topology& old = scene.topology;
  if (edges == Edges::Infinite) return {};
  if (edges == old.edges() && !size) return old;
  const Box live = old.isBounded() ? Box{} : scene.cells.bounds().value_or(Box{0, 0, 1, 1});
  BoardSize sides{old.columns() != 0 ? old.columns() : live.width,
                  old.rows() != 0 ? old.rows() : live.height};
  if (edges == Edges::Sphere) sides.columns = sides.rows = std::max(sides.columns, sides.rows);
  const auto [columns, rows] = size.value_or(sides);
  const Topology board = Topology::board(edges, columns, rows);
  return edges == old.edges() ? Topology::grid(edges, columns, rows, old.seams()) : board;
}

Scene reshaped(const Scene& scene, const Topology& topology) {
  Point offset;
  if (scene.topology.isBounded() && topology.isBounded()) {
    offset = topology.corner() - scene.topology.corner();
  } else if (const std::optional<Box> region = topology.region()) {
    const Box live = scene.cells.bounds().value_or(*region);
    if (!region->contains(live)) offset = region->centre() - live.centre();
    // Across a strip, cells keep their distance from its edges.
    if (scene.topology.rows() != 0 && topology.rows() == scene.topology.rows()) offset.y = 0;
    if (scene.topology.columns() != 0 && topology.columns() == scene.topology.columns())
      offset.x = 0;
  }
  return {onBoard(scene.cells.movedBy(offset), topology), scene.rule, topology, scene.generation};
}

Pattern onBoard(const Pattern& cells, const Topology& topology) {
  const std::optional<Box> board = topology.region();
  return board ? cells.within(*board) : cells;
}

}  // namespace life
