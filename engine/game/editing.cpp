#include "game/editing.hpp"

#include "game/reshaping.hpp"

namespace life {
namespace {

// Rounds towards zero, so that turning there and back puts a box where it was.
BigInt half(const BigInt& value) { return value.isNegative() ? -(-value >> 1) : value >> 1; }

}  // namespace

Pattern erased(const Scene& scene, const Box& box) {
  return scene.cells.without(Pattern::solid(scene.cells.store(), box));
}

Pattern filled(const Scene& scene, const Box& box, const Soup& soup) {
  NodeStore& store = scene.cells.store();
  const std::optional<Box> area = onBoard(Pattern::solid(store, box), scene.topology).bounds();
  return area ? erased(scene, *area).with(randomCells(store, *area, soup)) : scene.cells;
}

Box turnedBox(const Box& box, Turn turn) {
  if (turn == Turn::FlipLeftRight || turn == Turn::FlipTopBottom) return box;
  const BigInt shift = half(box.width - box.height);
  return {box.x + shift, box.y - shift, box.height, box.width};
}

Pattern turned(const Scene& scene, const Box& box, Turn turn) {
  const Box image = Pattern::solid(scene.cells.store(), box).turned(turn).bounds().value_or(box);
  const Pattern cells =
      scene.cells.within(box).turned(turn).movedBy(turnedBox(box, turn).corner() - image.corner());
  if (onBoard(cells, scene.topology).population() != cells.population()) {
    throw Error("turning the selection would put live cells off the board");
  }
  return erased(scene, box).with(cells);
}

Pattern atOrigin(const Pattern& pattern) {
  const std::optional<Box> bounds = pattern.bounds();
  return bounds ? pattern.movedBy(-bounds->corner()) : pattern;
}

}  // namespace life
