#include "tree/tree_walk.hpp"

namespace life {

void walkPlacedNodes(const NodeStore& store, PlacedNode root,
                     const std::function<bool(const PlacedNode&)>& visit) {
  if (root.node == kEmpty) return;
  walkDepthFirst(std::move(root), [&](const PlacedNode& placed, std::vector<PlacedNode>& parts) {
    if (!visit(placed)) return;
    const auto& [node, level, corner] = placed;
    const BigInt half = BigInt::powerOfTwo(level - 1);
    for (const bool south : {false, true}) {
      for (const bool east : {false, true}) {
        const NodeId quarter = store.quarters(node).at(east, south);
        if (quarter == kEmpty) continue;
        parts.push_back({quarter, level - 1, corner + Point{east ? half : 0, south ? half : 0}});
      }
    }
  });
}

}  // namespace life
