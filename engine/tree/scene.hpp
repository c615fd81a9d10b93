#pragma once

#include "core/big_int.hpp"
#include "core/topology.hpp"
#include "core/two_state_rule.hpp"
#include "tree/pattern.hpp"

namespace life {

// One moment of a game: all that decides its future. On a board, every live cell is on the board.
struct Scene {
  Pattern cells;
  TwoStateRule rule = TwoStateRule::conway();
  Topology topology = {};
  BigInt generation = 0;
};

}  // namespace life
