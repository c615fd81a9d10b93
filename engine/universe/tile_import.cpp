#include "universe/tile_import.hpp"

#include <utility>

#include "tree/tree_walk.hpp"

namespace life {
namespace {

constexpr int kSquaresBetweenClocks = 1024;

}  // namespace

TileImport::TileImport(Pattern source, const Point& origin) : source_(std::move(source)) {
  const Point corner = source_.corner() - origin;
  uncopied_.push_back({source_.root(), source_.level(), corner.x.clamped(INT64_MIN, INT64_MAX),
                       corner.y.clamped(INT64_MIN, INT64_MAX)});
}

bool TileImport::run(const Taker& take, const Budget& budget) {
  const NodeStore& store = source_.store();
  for (int work = 1; !uncopied_.empty(); ++work) {
    if (work % kSquaresBetweenClocks == 0) {
      if (budget.isSpent()) return false;
      source_.store().monitor().report();
    }
    const auto [node, level, x, y] = uncopied_.back();
    if (NodeStore::isLeaf(node) && !take({x, y}, node)) return false;
    uncopied_.pop_back();
    if (node == kEmpty || level == kLeafLevel) continue;
    const int64_t half = int64_t{1} << (level - 1);
    const auto [nw, ne, sw, se] = store.quarters(node);
    uncopied_.push_back({se, level - 1, x + half, y + half});
    uncopied_.push_back({sw, level - 1, x, y + half});
    uncopied_.push_back({ne, level - 1, x + half, y});
    uncopied_.push_back({nw, level - 1, x, y});
  }
  return true;
}

size_t countSquares(const Pattern& pattern, int level, size_t most) {
  if (pattern.isEmpty()) return 0;
  size_t count = 0;
  const auto countOrDivide = [&](const NodeAtLevel& square, std::vector<NodeAtLevel>& parts) {
    if (count > most) return;
    if (square.level <= level) {
      ++count;
      return;
    }
    const auto [nw, ne, sw, se] = pattern.store().quarters(square.node);
    for (const NodeId quarter : {nw, ne, sw, se}) {
      if (quarter != kEmpty) parts.push_back({quarter, square.level - 1});
    }
  };
  walkDepthFirst(NodeAtLevel{pattern.root(), pattern.level()}, countOrDivide);
  return count;
}

}  // namespace life
