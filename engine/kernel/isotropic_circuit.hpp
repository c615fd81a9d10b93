#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/two_state_rule.hpp"
#include "kernel/lanes.hpp"
#include "kernel/totalistic_circuit.hpp"

namespace life {

// Any rule, as the nearest totalistic one and a list of the neighbourhoods where the two differ.
//
// A neighbourhood is three rows of three cells. The circuit first marks, for each of the eight ways
// that three cells can be, where in the block they are that way. An exception is then where its
// three rows' marks lie one above another.
class IsotropicCircuit {
 public:
  // A block must be at most this long, and have room to a multiple of kBatch and one beyond.
  static constexpr int kMostVectors = 36;
  static constexpr int kBatch = 4;

  explicit IsotropicCircuit(const TwoStateRule& rule);

  bool isTotalistic() const { return exceptions_.empty(); }

  template <typename Row>
  void step(Lanes* block, int count) const;

 private:
  // Three cells side by side, the western one in bit 0.
  using Triple = uint32_t;
  using Marks = std::array<std::array<Lanes, kMostVectors + 1>, 8>;

  struct OuterRows {
    Triple above;
    Triple below;
  };
  // The exceptions that share a middle row.
  struct Group {
    Triple middle;
    std::vector<OuterRows> outerRows;
  };

  template <typename Row>
  std::array<Lanes, kBatch> findExceptions(const Marks& marks, int first) const;

  TotalisticCircuit nearest_;
  std::vector<Group> exceptions_;
};

}  // namespace life
