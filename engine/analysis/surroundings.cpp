#include "analysis/surroundings.hpp"

#include <algorithm>

#include "core/area.hpp"

namespace life {
namespace {

constexpr int64_t kFar = int64_t{1} << 60;

std::vector<State> statesIn(Universe& universe, const Viewport& viewport) {
  Raster raster(viewport, Raster::Shows::States);
  universe.draw(raster);
  return raster.shades();
}

}  // namespace

Surroundings::Surroundings(Universe& present, const Scene& start, const Viewport& viewport)
    : topology_(start.topology),
      range_(start.rule->range),
      stride_(viewport.columns + (2 * range_)),
      states_(statesIn(present, {viewport.corner - Point{range_, range_}, stride_,
                                 viewport.rows + (2 * range_)})) {
  const auto [x, y] = viewport.corner - topology_.corner();
  corner_ = {x.clamped(-kFar, kFar), y.clamped(-kFar, kFar)};
  if (!topology_.isPlane() && topology_.edges() != Edges::Dead) lookOverEdges(present);
}

// What is seen there may lie anywhere on the grid, so it is drawn a block at a time as it is
// needed.
void Surroundings::lookOverEdges(Universe& present) {
  constexpr int kBlockLevel = 6;
  constexpr int kBlockSide = 1 << kBlockLevel;
  std::vector<GridKey> keys;
  std::vector<State> blocks;
  size_t block = 0;
  const Area seen = topology_.extent().grownBy(range_);
  for (int i = 0; i < std::ssize(states_); ++i) {
    const GridKey place{corner_.x + (i % stride_) - range_, corner_.y + (i / stride_) - range_};
    if (topology_.contains(place) || Area::at(place).within(seen).isEmpty()) continue;
    const auto [x, y] = *topology_.cellAt(place);
    const GridKey key{x >> kBlockLevel << kBlockLevel, y >> kBlockLevel << kBlockLevel};
    if (keys.empty() || keys[block] != key) block = std::ranges::find(keys, key) - keys.begin();
    if (block == keys.size()) {
      keys.push_back(key);
      const std::vector<State> states =
          statesIn(present, {topology_.corner() + Point{key.x, key.y}, kBlockSide, kBlockSide});
      blocks.insert(blocks.end(), states.begin(), states.end());
    }
    states_[i] = blocks[(((block * kBlockSide) + y - key.y) * kBlockSide) + x - key.x];
  }
}

}  // namespace life
