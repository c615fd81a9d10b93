#include "game/verdict_search.hpp"

namespace life {

VerdictSearch::VerdictSearch(const Scene& /*start*/) {}

bool VerdictSearch::ponder(const Budget& /*budget*/, Universe& /*present*/,
                           const BigInt& /*generation*/) {
  return false;
}

}  // namespace life
