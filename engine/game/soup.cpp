#include "game/soup.hpp"

#include <algorithm>
#include <cmath>
#include <random>

#include "core/topology.hpp"

namespace life {
namespace {

class SoupMaker {
 public:
  SoupMaker(NodeStore& store, const Soup& soup, double cells)
      : store_(store),
        cells_(cells),
        generator_(soup.seed),
        chance_(std::lround(std::clamp(soup.density, 0.0, 1.0) * (1 << kChanceBits))) {}

  // A node that is random at least in its first columns and rows.
  NodeId node(int level, int columns, int rows) {
    if (columns <= 0 || rows <= 0) return kEmpty;
    if (level == kLeafLevel) {
      cellsMade_ += std::min(columns, kLeafSide) * std::min(rows, kLeafSide);
      return store_.makeLeaf(Leaf::fromWords({word(), word(), word(), word()}));
    }
    if (level == kReportedLevel) store_.monitor().report(cellsMade_ / cells_);
    const int half = 1 << --level;
    return store_.join({node(level, columns, rows), node(level, columns - half, rows),
                        node(level, columns, rows - half),
                        node(level, columns - half, rows - half)});
  }

 private:
  static constexpr int kChanceBits = 10;
  static constexpr int kReportedLevel = 9;

  // Each binary digit of the chance halves it, or halves what is missing from certainty.
  uint64_t word() {
    if (chance_ >> kChanceBits != 0) return ~uint64_t{0};
    uint64_t cells = 0;
    for (int digit = 0; digit < kChanceBits; ++digit) {
      cells = ((chance_ >> digit) & 1) != 0 ? cells | generator_() : cells & generator_();
    }
    return cells;
  }

  NodeStore& store_;
  double cells_;
  double cellsMade_ = 0;
  std::mt19937_64 generator_;
  int64_t chance_;
};

}  // namespace

Pattern randomCells(NodeStore& store, const Box& box, const Soup& soup) {
  const Topology size = Topology::board(Edges::Dead, box.width, box.height);
  const int level = levelFor(std::max(size.columns(), size.rows()));
  const NodeId root = SoupMaker(store, soup, (box.width * box.height).toDouble())
                          .node(level, size.columns(), size.rows());
  return Pattern(store, root, level, box.corner()).within(box);
}

}  // namespace life
