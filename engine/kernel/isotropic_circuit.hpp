#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/rule.hpp"
#include "kernel/lanes.hpp"
#include "kernel/totalistic_circuit.hpp"

namespace life {

// Any rule, as the nearest totalistic one and a list of the neighbourhoods where the two differ.
class IsotropicCircuit {
 public:
  // A block must be at most this long, and readable to a multiple of kBatch and one beyond.
  static constexpr int kMostVectors = 36;
  static constexpr int kBatch = 4;

  explicit IsotropicCircuit(const Rule& rule);

  bool isTotalistic() const { return exceptions_[0].empty() && exceptions_[1].empty(); }

  template <typename Row>
  void step(Lanes* block, int count) const;

 private:
  // One arrangement of the eight neighbours: a bit each for north, south, west and east, and for
  // north-west, north-east, south-west and south-east.
  struct Arrangement {
    uint8_t edges;
    uint8_t corners;
  };

  template <typename Row>
  void findExceptions(const Lanes* block, Lanes* found) const;

  TotalisticCircuit nearest_;
  // For dead cells, then live ones.
  std::array<std::vector<Arrangement>, 2> exceptions_;
};

}  // namespace life
