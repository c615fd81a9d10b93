#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "core/geometry.hpp"
#include "tree/node_store.hpp"

// Walks over a quadtree that keep their path on the heap. A tree may be thousands of levels deep,
// and the host's stack has room for only a few hundred calls, so nothing else may recurse by level
// unless its depth has a small bound.
namespace life {

struct NodeAtLevel {
  NodeId node;
  int level;
};

// Top down. `visit(item, parts)` appends the items to be visited next, in their order.
template <typename Item, typename Visit>
void walkDepthFirst(Item root, const Visit& visit) {
  std::vector<Item> unvisited;
  unvisited.push_back(std::move(root));
  while (!unvisited.empty()) {
    const Item item = std::move(unvisited.back());
    unvisited.pop_back();
    const size_t others = unvisited.size();
    visit(item, unvisited);
    std::reverse(unvisited.begin() + others, unvisited.end());
  }
}

// A node, 2^level a side, and the place of its top-left corner.
struct PlacedNode {
  NodeId node;
  int level;
  Point corner;
};

// Visits a node unless it is empty, and then in the same way its quarters if `visit` returns true.
void walkPlacedNodes(const NodeStore& store, PlacedNode root,
                     const std::function<bool(const PlacedNode&)>& visit);

// Bottom up: the result for a square, from those for its quarters.
//
// `known(square)` gives an optional result, for a square that need not be divided. Any other is
// divided by `quarterOf(square, east, south)`, and gets `join(square, results)`, with its quarters'
// results in a Quad's order. To visit equal squares once, `join` stores what `known` then finds.
template <typename Square, typename Known, typename QuarterOf, typename Join>
auto foldQuarters(const Square& root, const Known& known, const QuarterOf& quarterOf,
                  const Join& join) {
  auto result = known(root);
  struct Unfinished {
    Square square;
    std::array<typename decltype(result)::value_type, 4> results = {};
    size_t count = 0;
  };
  std::vector<Unfinished> path;
  if (!result) path.push_back({root});
  while (!path.empty()) {
    auto& [square, results, count] = path.back();
    if (result) results[count++] = std::move(*result);
    if (count == results.size()) {
      result = join(square, results);
      path.pop_back();
    } else {
      const Square quarter = quarterOf(square, count % 2 == 1, count >= 2);
      result = known(quarter);
      if (!result) path.push_back({quarter});
    }
  }
  return std::move(*result);
}

}  // namespace life
