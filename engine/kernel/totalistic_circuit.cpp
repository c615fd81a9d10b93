#include "kernel/totalistic_circuit.hpp"

namespace life {
namespace {

// What the rule does for one arrangement of so many neighbours.
bool livesWith(const TwoStateRule& rule, bool alive, unsigned neighbours) {
  const unsigned around = (1U << neighbours) - 1;
  return rule.lives((around % kCentreCell) | (alive ? kCentreCell : 0) |
                    (around / kCentreCell * 2 * kCentreCell));
}

}  // namespace

bool TotalisticCircuit::canRun(const TwoStateRule& rule) {
  for (Neighbourhood cells = 0; cells < kNeighbourhoods; ++cells) {
    if (rule.lives(cells) != livesWith(rule, isAlive(cells), liveNeighbours(cells))) return false;
  }
  return true;
}

TotalisticCircuit::TotalisticCircuit(const TwoStateRule& rule) {
  // An input is the cell in bit 0 under the count. The coefficient of a product of input bits is
  // the parity of the rule over all inputs made of those bits alone.
  const auto coefficient = [&rule](unsigned product) {
    unsigned parity = 0;
    for (unsigned input = 0; input < 2 * 9; ++input) {
      if ((input & ~product) == 0 && livesWith(rule, (input & 1) != 0, input >> 1)) parity ^= 1;
    }
    return parity;
  };
  for (unsigned i = 0; i < terms_.size(); ++i) {
    const unsigned digits = i << 2;
    terms_[i].complement = coefficient(digits) != 0 ? ~Lanes{} : Lanes{};
    terms_[i].function = coefficient(digits | 1);
    // Eight is the highest count, so it never comes with a one.
    if (i < 4)
      terms_[i].function |= (coefficient(digits | 2) << 1) | (coefficient(digits | 3) << 2);
  }
}

}  // namespace life
