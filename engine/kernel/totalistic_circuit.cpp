#include "kernel/totalistic_circuit.hpp"

namespace life {

TotalisticCircuit::TotalisticCircuit(const TwoStateRule& rule) {
  std::array<std::array<int, 9>, 2> majority{};
  for (Neighbourhood cells = 0; cells < kNeighbourhoods; ++cells) {
    int& lead = majority[isAlive(cells) ? 1 : 0][liveNeighbours(cells)];
    lead += rule.lives(cells) ? 1 : -1;
    lives_[isAlive(cells) ? 1 : 0][liveNeighbours(cells)] = lead > 0;
  }

  // An input is the cell in bit 0 under the count. The coefficient of a product of input bits is
  // the parity of the rule over all inputs made of those bits alone.
  const auto coefficient = [this](unsigned product) {
    unsigned parity = 0;
    for (unsigned input = 0; input < 2 * 9; ++input) {
      if ((input & ~product) == 0 && lives_[input & 1][input >> 1]) parity ^= 1;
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
