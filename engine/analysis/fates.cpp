#include "analysis/fates.hpp"

#include <algorithm>
#include <optional>

namespace life {
namespace {

// Where the copies of the universe lie that can touch a cell in it.
std::vector<Point> copiesOf(const Topology& topology) {
  if (topology.edges() != Edges::Wrap) return {Point{}};
  std::vector<Point> offsets;
  for (int64_t y = -1; y <= 1; ++y) {
    for (int64_t x = -1; x <= 1; ++x)
      offsets.push_back({x * topology.columns(), y * topology.rows()});
  }
  return offsets;
}

}  // namespace

Fates::Fates(const TwoStateRule& rule) : rule_(rule) {
  for (Neighbourhood cells = 0; cells < kNeighbourhoods; ++cells) {
    if (!isAlive(cells) || !rule.lives(cells)) continue;
    fewest_ = std::min(fewest_, liveNeighbours(cells));
    most_ = std::max(most_, liveNeighbours(cells));
  }
}

Fate Fates::of(Neighbourhood cells) const {
  if (!isAlive(cells)) return rule_.lives(cells) ? Fate::Reproduction : Fate::None;
  if (rule_.lives(cells)) return Fate::Survival;
  if (most_ < fewest_) return Fate::Mismatch;
  if (liveNeighbours(cells) < fewest_) return Fate::Underpopulation;
  return liveNeighbours(cells) > most_ ? Fate::Overcrowding : Fate::Mismatch;
}

std::vector<Point> neighboursOf(const Point& cell, const Topology& topology) {
  const std::optional<Box> board = topology.box();
  std::vector<Point> neighbours;
  for (int i = 0; i < 9; ++i) {
    if (i == 4) continue;
    for (const Point& copy : copiesOf(topology)) {
      const Point neighbour = cell + Point{(i % 3) - 1, (i / 3) - 1} + copy;
      if (!board || board->contains(neighbour)) neighbours.push_back(neighbour);
    }
  }
  return neighbours;
}

std::vector<Neighbourhood> neighbourhoodsIn(const Viewport& viewport, const Topology& topology,
                                            const std::function<void(Raster&)>& draw) {
  const std::optional<Box> board = topology.box();
  const int stride = viewport.columns + 2;
  std::vector<Neighbourhood> neighbourhoods;
  for (const Point& copy : copiesOf(topology)) {
    Raster raster({viewport.corner + copy - Point{1, 1}, stride, viewport.rows + 2});
    draw(raster);
    const std::vector<uint8_t> shades = raster.shades();
    neighbourhoods.resize(static_cast<size_t>(viewport.columns) * viewport.rows);
    for (int y = 0; y < viewport.rows; ++y) {
      for (int x = 0; x < viewport.columns; ++x) {
        Neighbourhood cells = 0;
        for (int i = 0; i < 9; ++i) {
          if (shades[((y + (i / 3)) * stride) + x + (i % 3)] != 0) cells |= 1U << i;
        }
        if (cells == 0 || (board && !board->contains(viewport.corner + Point{x, y}))) continue;
        neighbourhoods[(y * viewport.columns) + x] |= cells;
      }
    }
  }
  return neighbourhoods;
}

std::vector<uint8_t> teachingMarksOf(const std::vector<Neighbourhood>& neighbourhoods,
                                     const TwoStateRule& rule) {
  const Fates fates(rule);
  std::vector<uint8_t> marks(neighbourhoods.size());
  std::ranges::transform(neighbourhoods, marks.begin(), [&](Neighbourhood cells) {
    return liveNeighbours(cells) + (16 * static_cast<int>(fates.of(cells)));
  });
  return marks;
}

}  // namespace life
