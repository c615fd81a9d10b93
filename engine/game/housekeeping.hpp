#pragma once

#include <cstddef>

#include "tree/node_store.hpp"

namespace life {

// Keeps memory flat over a long run of small steps, where waiting for the cap would be a waste.
//
// It collects whenever the store passes a threshold. What it frees includes HashLife's results, so
// if the store fills again within a few steps, they were in use, and the threshold doubles.
class Housekeeping {
 public:
  explicit Housekeeping(NodeStore& store) : store_(store) {}

  // To be called between steps, not in the middle of one.
  void afterStep();

 private:
  NodeStore& store_;
  size_t allowance_ = size_t{16} << 20;
  int stepsSinceCollection_ = 0;
};

}  // namespace life
