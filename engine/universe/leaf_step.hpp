#pragma once

#include "rules/rule.hpp"
#include "tree/node_store.hpp"

namespace life {

// The middle of 2 x 2 leaves, 0 to 8 generations on, under any rule of range 1.
NodeId middleAfter(NodeStore& store, const Quad& leaves, const Rule& rule, int generations);

}  // namespace life
