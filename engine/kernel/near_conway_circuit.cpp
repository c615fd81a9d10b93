#include "kernel/near_conway_circuit.hpp"

#include <span>

#include "kernel/conway_circuit.hpp"

namespace life {

NearConwayCircuit::NearConwayCircuit(const TwoStateRule& rule) {
  for (unsigned rows = 0; rows < kNeighbourhoods; ++rows) {
    const unsigned above = rows % 8;
    const unsigned below = rows / 8 % 8;
    const unsigned middle = rows / 64;
    const Neighbourhood cells = above | (middle << 3) | (below << 6);
    if (rule.lives(cells) == ConwayCircuit::kRule.lives(cells) || ++count_ > kMostExceptions)
      continue;
    constexpr uint32_t kWay = sizeof(Marks);
    constexpr uint32_t kRow = sizeof(uint64_t);
    exceptions_[count_ - 1] = {above * kWay, (middle * kWay) + kRow, (below * kWay) + (2 * kRow)};
  }
}

void NearConwayCircuit::step(Lanes* block, int count) {
  ConwayCircuit().step<uint64_t>(block, count, [this](int i, Lanes centre) {
    const Lanes west = westOf(centre);
    const Lanes east = eastOf(centre);
    const std::array pairs{~(west | centre), west & ~centre, centre & ~west, west & centre};
#pragma GCC unroll 4
    for (size_t way = 0; way < pairs.size(); ++way) {
      marks_[way][i] = pairs[way] & ~east;
      marks_[way + 4][i] = pairs[way] & east;
    }
  });
  // Past `count` this spoils only rows that the step has lost anyway.
  for (int first = 0; first < count; first += kBatch) {
    const auto* const start = reinterpret_cast<const char*>(&marks_[0][first]);
    const auto marked = [start](uint32_t offset, int i) {
      return loadLanes(start + offset + (i * sizeof(Lanes)));
    };
    std::array<Lanes, kBatch> found{};
    for (const auto [above, middle, below] : std::span(exceptions_).first(count_)) {
#pragma GCC unroll 6
      for (int i = 0; i < kBatch; ++i)
        found[i] |= marked(above, i) & marked(middle, i) & marked(below, i);
    }
#pragma GCC unroll 6
    for (int i = 0; i < kBatch; ++i) block[first + i] ^= found[i];
  }
}

}  // namespace life
