#pragma once

#include <cstddef>

#include "game/undo_history.hpp"
#include "tree/node_store.hpp"

namespace life {

// Decides when a game frees memory that the algorithms have not had to ask for.
class CollectionPolicy {
 public:
  explicit CollectionPolicy(NodeStore& store) : store_(store) {}

  // Keeps memory flat over a long run of small steps, where waiting for the cap would be a waste.
  // What it frees includes HashLife's results, so if the store fills again within a few steps, they
  // were in use, and the threshold doubles. Not to be called in the middle of a step.
  void afterStep();

  // Collects a store that is over half full, before work that cannot stop to do so.
  void makeRoom();
  // If that freed too little, forgets old undo steps. This waits for a change that has succeeded,
  // because one that is refused must lose nothing.
  void afterChange(UndoHistory& history);

 private:
  bool isHalfFull() const { return store_.bytes() > store_.memoryCap() / 2; }

  NodeStore& store_;
  size_t allowance_ = size_t{16} << 20;
  int stepsSinceCollection_ = 0;
  bool isCrowded_ = false;
};

}  // namespace life
