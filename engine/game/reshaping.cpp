#include "game/reshaping.hpp"

namespace life {

Scene reshaped(const Scene& scene, Edges edges, const std::optional<BoardSize>& size) {
  if (edges == Edges::Infinite) return {scene.cells, scene.rule, {}, scene.generation};

  const std::optional<Box> oldBoard = scene.topology.box();
  const Box old = oldBoard ? *oldBoard : scene.cells.bounds().value_or(Box{0, 0, 1, 1});
  const auto [columns, rows] = size.value_or(BoardSize{old.width, old.height});
  const Topology topology = Topology::board(edges, columns, rows);
  const Box board = topology.box().value_or(old);

  Point offset;
  if (oldBoard) {
    offset = board.corner() - old.corner();
  } else if (!board.contains(old)) {
    offset = board.centre() - old.centre();
  }
  return {onBoard(scene.cells.movedBy(offset), topology), scene.rule, topology, scene.generation};
}

Pattern onBoard(const Pattern& cells, const Topology& topology) {
  const std::optional<Box> board = topology.box();
  return board ? cells.within(*board) : cells;
}

}  // namespace life
