#pragma once

#include <array>

#include "core/cell_view.hpp"
#include "tree/node_store.hpp"

// Between a leaf and its cells as a byte each.
namespace life {

void unpackLeaf(const NodeStore& store, NodeId leaf, CellTarget target);
NodeId packLeaf(NodeStore& store, CellView cells);

struct LeafStates {
  LeafStates(const NodeStore& store, NodeId leaf) {
    unpackLeaf(store, leaf, {states.data(), kLeafSide});
  }
  CellView view() const { return {states.data(), kLeafSide}; }

  std::array<State, size_t{kLeafSide} * kLeafSide> states;
};

}  // namespace life
