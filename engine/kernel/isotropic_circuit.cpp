#include "kernel/isotropic_circuit.hpp"

#include <utility>

namespace life {

IsotropicCircuit::IsotropicCircuit(const TwoStateRule& rule) : nearest_(rule) {
  for (Triple middle = 0; middle < 8; ++middle) {
    Group group{middle, {}};
    for (Triple above = 0; above < 8; ++above) {
      for (Triple below = 0; below < 8; ++below) {
        const Neighbourhood cells = above | (middle << 3) | (below << 6);
        if (rule.lives(cells) != nearest_.lives(cells)) group.outerRows.push_back({above, below});
      }
    }
    if (!group.outerRows.empty()) exceptions_.push_back(std::move(group));
  }
}

template <typename Row>
[[gnu::always_inline]] inline std::array<Lanes, IsotropicCircuit::kBatch>
IsotropicCircuit::findExceptions(const Marks& marks, int first) const {
  const auto marked = [&](Triple way, int vector, size_t rowsDown) {
    return loadLanes(reinterpret_cast<const char*>(&marks[way][first]) + (vector * sizeof(Lanes)) +
                     (rowsDown * sizeof(Row)));
  };
  std::array<Lanes, kBatch> found{};
  for (const auto& [middle, outerRows] : exceptions_) {
    std::array<Lanes, kBatch> outer{};
    for (const auto [above, below] : outerRows) {
      for (int i = 0; i < kBatch; ++i) outer[i] |= marked(above, i, 0) & marked(below, i, 2);
    }
    for (int i = 0; i < kBatch; ++i) found[i] |= outer[i] & marked(middle, i, 1);
  }
  return found;
}

template <typename Row>
void IsotropicCircuit::step(Lanes* block, int count) const {
  Marks marks;
  const int inBatches = (count + kBatch - 1) / kBatch * kBatch;
  for (int i = 0; i <= inBatches; ++i) {
    const Lanes west = westOf(block[i]);
    const Lanes centre = block[i];
    const Lanes east = eastOf(block[i]);
    const std::array pairs{~(west | centre), west & ~centre, centre & ~west, west & centre};
    for (size_t way = 0; way < pairs.size(); ++way) {
      marks[way][i] = pairs[way] & ~east;
      marks[way + 4][i] = pairs[way] & east;
    }
  }
  nearest_.step<Row>(block, count);
  // Past `count` this spoils only rows that the step has lost anyway.
  for (int first = 0; first < count; first += kBatch) {
    const std::array<Lanes, kBatch> found = findExceptions<Row>(marks, first);
    for (int i = 0; i < kBatch; ++i) block[first + i] ^= found[i];
  }
}

template void IsotropicCircuit::step<uint32_t>(Lanes*, int) const;
template void IsotropicCircuit::step<uint64_t>(Lanes*, int) const;

}  // namespace life
