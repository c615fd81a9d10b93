#pragma once

#include <array>
#include <cstdint>

#include "core/two_state_rule.hpp"
#include "kernel/lanes.hpp"

namespace life {

// Conway's rule with a short list of neighbourhoods in which another rule differs from it.
//
// A neighbourhood is three rows of three cells. The circuit marks, for each of the eight ways that
// three cells can be, where in the block they are that way. An exception is then where its three
// rows' marks lie one above another.
class NearConwayCircuit {
 public:
  // A block must be at most this long, and have room to a multiple of kBatch.
  static constexpr int kMostVectors = 36;
  static constexpr int kBatch = 6;

  explicit NearConwayCircuit(const TwoStateRule& rule);

  // Whether the list is short enough. If not, the circuit must not be used.
  bool canRun() const { return count_ <= kMostExceptions; }
  // As `stepByCount`, for rows of 64 cells.
  void step(Lanes* block, int count);

 private:
  // With more, a BlockTable is quicker.
  static constexpr int kMostExceptions = 10;

  // For each row, how many bytes into the marks its way of being starts.
  struct Exception {
    uint32_t above;
    uint32_t middle;
    uint32_t below;
  };

  // Where three cells side by side are one way.
  using Marks = std::array<Lanes, kMostVectors + 1>;

  std::array<Exception, kMostExceptions> exceptions_{};
  int count_ = 0;
  std::array<Marks, 8> marks_{};
};

}  // namespace life
