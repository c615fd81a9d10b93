#include "tree/pattern_rows.hpp"

#include <array>
#include <bit>
#include <utility>
#include <vector>

#include "tree/tree_walk.hpp"

namespace life {
namespace {

// Equal nodes side by side, from `x` on. A long run of cells is a few of these at every level.
struct Repeat {
  BigInt x;
  NodeId node;
  int64_t count;
};
// The non-empty nodes of one level that share their rows, from left to right.
using Strip = std::vector<Repeat>;

// One row of a leaf, as the same row of each of its planes.
class LeafRow {
 public:
  LeafRow(const NodeStore& store, NodeId leaf, int row) {
    if (!NodeStore::hasPlanes(leaf)) {
      occupied_ = store.leaf(leaf).rows[row];
      return;
    }
    for (const NodeId plane : store.planes(leaf)) {
      occupied_ |= planes_[digits_++] = store.leaf(plane).rows[row];
    }
  }

  uint32_t occupied() const { return occupied_; }

  // The state of a cell, and how many cells from it on have that state.
  std::pair<State, int> runAt(int column) const {
    State state = digits_ == 0 ? 1 : 0;
    uint32_t alike = occupied_;
    for (size_t digit = 0; digit < digits_; ++digit) {
      const uint32_t bit = (planes_[digit] >> column) & 1;
      state |= bit << digit;
      alike &= planes_[digit] ^ (bit - 1);
    }
    return {state, std::countr_one(alike >> column)};
  }

 private:
  std::array<uint32_t, 8> planes_;
  // None for a leaf without planes.
  size_t digits_ = 0;
  uint32_t occupied_ = 0;
};

void visitLeafRow(const NodeStore& store, const Strip& strip, const BigInt& y, int row,
                  const RunVisitor& visit) {
  Point start{0, y};
  int64_t length = 0;
  State runState = 0;
  const auto add = [&](const BigInt& x, int64_t cells, State state) {
    if (length != 0 && (state != runState || start.x + length != x)) {
      visit(start, std::exchange(length, 0), runState);
    }
    if (length == 0) start.x = x;
    length += cells;
    runState = state;
  };
  for (const auto& [x, node, count] : strip) {
    const LeafRow leafRow(store, node, row);
    if (leafRow.occupied() == 0) continue;
    if (const auto [state, run] = leafRow.runAt(0); run == kLeafSide) {
      add(x, count * kLeafSide, state);
      continue;
    }
    for (int64_t left = 0; left < count * kLeafSide; left += kLeafSide) {
      for (uint32_t cells = leafRow.occupied(); cells != 0;) {
        const int first = std::countr_zero(cells);
        const auto [state, run] = leafRow.runAt(first);
        cells = cells >> (first + run) << (first + run);
        add(x + (left + first), run, state);
      }
    }
  }
  if (length != 0) visit(start, length, runState);
}

// The northern or southern halves of a strip's nodes, which are twice `half` wide.
Strip halfOf(const NodeStore& store, const Strip& strip, bool south, const BigInt& half) {
  Strip lower;
  for (const auto& [x, node, count] : strip) {
    const NodeId west = store.quarters(node).at(false, south);
    const NodeId east = store.quarters(node).at(true, south);
    if (west == east) {
      if (west != kEmpty) lower.push_back({x, west, 2 * count});
      continue;
    }
    BigInt place = x;
    for (int64_t i = 0; i < 2 * count; ++i, place += half) {
      if (const NodeId quarter = i % 2 == 0 ? west : east; quarter != kEmpty) {
        lower.push_back({place, quarter, 1});
      }
    }
  }
  return lower;
}

// A strip of one level, whose top row is `y`.
struct PlacedStrip {
  Strip strip;
  int level;
  BigInt y;
};

void visitRuns(const Pattern& pattern, const RunVisitor& visit) {
  const NodeStore& store = pattern.store();
  const auto visitStrip = [&](const PlacedStrip& placed, std::vector<PlacedStrip>& halves) {
    const auto& [strip, level, y] = placed;
    if (level == kLeafLevel) {
      for (int row = 0; row < kLeafSide; ++row) visitLeafRow(store, strip, y + row, row, visit);
      return;
    }
    const BigInt half = BigInt::powerOfTwo(level - 1);
    for (const bool south : {false, true}) {
      Strip lower = halfOf(store, strip, south, half);
      if (!lower.empty()) halves.push_back({std::move(lower), level - 1, south ? y + half : y});
    }
  };
  const auto& [x, y] = pattern.corner();
  walkDepthFirst(PlacedStrip{{{x, pattern.root(), 1}}, pattern.level(), y}, visitStrip);
}

}  // namespace

void forEachRun(const Pattern& pattern, const RunVisitor& visit) {
  constexpr int64_t kRunsBetweenReports = 8192;
  const double population = pattern.population().toDouble();
  double cells = 0;
  int64_t runs = 0;
  const auto visitAndReport = [&](const Point& start, int64_t length, State state) {
    visit(start, length, state);
    cells += static_cast<double>(length);
    if (++runs % kRunsBetweenReports == 0) pattern.store().monitor().report(cells / population);
  };
  visitRuns(pattern, visitAndReport);
}

}  // namespace life
