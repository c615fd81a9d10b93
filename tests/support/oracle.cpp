#include "support/oracle.hpp"

#include <map>
#include <optional>

namespace life::test {
namespace {

int64_t wrapped(int64_t coordinate, int64_t side) {
  const int64_t first = -(side / 2);
  return ((((coordinate - first) % side) + side) % side) + first;
}

// The cell that stands at a place; nothing beyond a dead edge.
std::optional<Cell> cellAt(const Cell& place, const Topology& topology) {
  if (!topology.isBounded()) return place;
  const Cell onBoard{wrapped(place.first, topology.columns()),
                     wrapped(place.second, topology.rows())};
  if (topology.edges() == Edges::Dead && onBoard != place) return std::nullopt;
  return onBoard;
}

Cells next(const Cells& cells, const TwoStateRule& rule, const Topology& topology) {
  std::map<Cell, Neighbourhood> seen;
  for (const auto& [x, y] : cells) {
    for (int bit = 0; bit < 9; ++bit) {
      const auto watcher = cellAt({x + 1 - (bit % 3), y + 1 - (bit / 3)}, topology);
      if (watcher) seen[*watcher] |= 1U << bit;
    }
  }
  Cells living;
  for (const auto& [cell, neighbourhood] : seen) {
    if (rule.lives(neighbourhood)) living.insert(living.end(), cell);
  }
  return living;
}

}  // namespace

Cells evolve(Cells cells, int generations, const TwoStateRule& rule, const Topology& topology) {
  for (int i = 0; i < generations; ++i) cells = next(cells, rule, topology);
  return cells;
}

}  // namespace life::test
