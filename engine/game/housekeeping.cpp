#include "game/housekeeping.hpp"

#include <algorithm>

namespace life {

void Housekeeping::afterStep() {
  constexpr int kFewSteps = 32;
  if (stepsSinceCollection_ < kFewSteps) ++stepsSinceCollection_;
  const size_t survivors = store_.survivingBytes();
  if (store_.isCollecting() || store_.bytes() < survivors + std::max(allowance_, survivors)) return;
  if (stepsSinceCollection_ < kFewSteps) {
    allowance_ = std::min(allowance_, store_.memoryCap() / 2) * 2;
  } else {
    store_.beginCollection(NodeStore::Results::Drop);
  }
  stepsSinceCollection_ = 0;
}

}  // namespace life
