#include "tree/pattern_rows.hpp"

#include <bit>
#include <vector>

namespace life {
namespace {

// The non-empty nodes of one level that share their rows, from left to right.
struct StripNode {
  BigInt x;
  NodeId node;
};
using Strip = std::vector<StripNode>;

void visitLeafRow(const NodeStore& store, const Strip& strip, const BigInt& y, int row,
                  const RunVisitor& visit) {
  Point start{0, y};
  int64_t length = 0;
  for (const auto& [x, node] : strip) {
    for (uint32_t cells = store.leaf(node).rows[row]; cells != 0;) {
      const int first = std::countr_zero(cells);
      const int count = std::countr_one(cells >> first);
      cells = cells >> (first + count) << (first + count);
      if (length == 0 || first != 0 || start.x + length != x) {
        if (length != 0) visit(start, length);
        start.x = x + first;
        length = 0;
      }
      length += count;
    }
  }
  if (length != 0) visit(start, length);
}

void visitStrip(const NodeStore& store, const Strip& strip, const BigInt& y, int level,
                const RunVisitor& visit) {
  if (level == kLeafLevel) {
    for (int row = 0; row < kLeafSide; ++row) visitLeafRow(store, strip, y + row, row, visit);
    return;
  }
  const BigInt half = BigInt::powerOfTwo(level - 1);
  for (const bool south : {false, true}) {
    Strip lower;
    for (const auto& [x, node] : strip) {
      for (const bool east : {false, true}) {
        const NodeId quarter = store.quarters(node).at(east, south);
        if (quarter != kEmpty) lower.push_back({east ? x + half : x, quarter});
      }
    }
    if (!lower.empty()) visitStrip(store, lower, south ? y + half : y, level - 1, visit);
  }
}

}  // namespace

void forEachRun(const Pattern& pattern, const RunVisitor& visit) {
  visitStrip(pattern.store(), {{pattern.corner().x, pattern.root()}}, pattern.corner().y,
             pattern.level(), visit);
}

}  // namespace life
