#include "universe/leaf_step.hpp"

#include <array>
#include <utility>

#include "tree/leaf_states.hpp"

namespace life {

NodeId middleAfter(NodeStore& store, const Quad& leaves, const Rule& rule, int generations) {
  constexpr int kSide = 2 * kLeafSide;
  constexpr int kMiddle = kLeafSide / 2;
  std::array<std::array<State, size_t{kSide} * kSide>, 2> squares;
  CellTarget present{squares[0].data(), kSide};
  CellTarget next{squares[1].data(), kSide};
  for (int i = 0; i < 4; ++i) {
    unpackLeaf(store, leaves.at(i % 2 == 1, i >= 2),
               present.from(i % 2 * kLeafSide, i / 2 * kLeafSide));
  }
  // Only what can still reach the middle is computed.
  for (int margin = generations - 1; margin >= 0; --margin) {
    const int first = kMiddle - margin;
    const int side = kLeafSide + (2 * margin);
    rule->step(present.from(first, first), side, side, next.from(first, first));
    std::swap(present, next);
  }
  return packLeaf(store, present.from(kMiddle, kMiddle));
}

}  // namespace life
