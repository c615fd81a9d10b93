#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "core/geometry.hpp"
#include "core/grid_map.hpp"
#include "tree/node_store.hpp"
#include "tree/pattern.hpp"

namespace life {

// Gathers live cells, in any order and with repeats, into a Pattern whose root is centred on the
// origin. No collection may begin in the store while a builder is in use.
//
// Cells go into `leaves_`, keyed by the leaf's column and row. A long run goes into `nodes_` as a
// few nodes of higher levels, so its cost does not grow with its length. Cells too far out for
// 64-bit coordinates go to a builder of their own for each region of the plane.
class PatternBuilder {
 public:
  // The 64-bit functions take coordinates below this in magnitude.
  static constexpr int64_t kReach = int64_t{1} << 61;

  explicit PatternBuilder(NodeStore& store) : store_(&store) {}

  // Bit i of `cells` is the cell (x + i, y).
  void addRow(int64_t x, int64_t y, uint64_t cells);
  // `length` cells, at most 2^32, from (x, y) to the right.
  void addRun(int64_t x, int64_t y, int64_t length);
  // The same, anywhere on the plane.
  void addRun(const Point& start, int64_t length);
  // A node above the leaves, by its column and row among the squares of its level.
  void addNode(int level, const GridKey& place, NodeId node);

  // Roughly what the cells so far take, here and then in the store.
  size_t bytes() const { return bytes_; }
  Pattern build() const;

 private:
  // A square of the quadtree, by its north-west cell.
  struct Piece {
    int64_t x;
    int64_t y;
    int64_t level;
    NodeId node = kEmpty;
  };

  void charge(size_t bytes);
  void addShortRun(int64_t x, int64_t y, int64_t length);
  void addLine(int level, int64_t x, int64_t y);
  NodeId assemble(std::span<Piece> pieces, const Piece& square) const;
  Pattern buildNear() const;

  NodeStore* store_;
  size_t bytes_ = 0;
  GridMap<Leaf> leaves_;
  std::vector<Piece> nodes_;
  std::map<std::pair<BigInt, BigInt>, PatternBuilder> farRegions_;
};

}  // namespace life
