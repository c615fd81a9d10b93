#include "kernel/isotropic_circuit.hpp"

namespace life {
namespace {

using Batch = std::array<Lanes, IsotropicCircuit::kBatch>;
// For each of the 16 ways that four neighbours can be, the cells whose neighbours are that way.
using Matches = std::array<Batch, 16>;

[[gnu::always_inline]] inline void match(Matches& matches, int i, Lanes a, Lanes b, Lanes c,
                                         Lanes d) {
  const std::array<Lanes, 4> low{~(a | b), a & ~b, b & ~a, a & b};
  const std::array<Lanes, 4> high{~(c | d), c & ~d, d & ~c, c & d};
  for (size_t way = 0; way < matches.size(); ++way) matches[way][i] = low[way % 4] & high[way / 4];
}

uint8_t pick(Neighbourhood cells, const std::array<int, 4>& bits) {
  uint8_t picked = 0;
  for (size_t i = 0; i < bits.size(); ++i) picked |= ((cells >> bits[i]) & 1) << i;
  return picked;
}

}  // namespace

IsotropicCircuit::IsotropicCircuit(const Rule& rule) : nearest_(rule) {
  for (Neighbourhood cells = 0; cells < kNeighbourhoods; ++cells) {
    if (rule.lives(cells) == nearest_.lives(cells)) continue;
    exceptions_[isAlive(cells) ? 1 : 0].push_back(
        {.edges = pick(cells, {1, 7, 3, 5}), .corners = pick(cells, {0, 2, 6, 8})});
  }
}

template <typename Row>
void IsotropicCircuit::findExceptions(const Lanes* block, Lanes* found) const {
  Matches edges;
  Matches corners;
  Batch alive;
  for (int i = 0; i < kBatch; ++i) {
    const Lanes north = block[i];
    const Lanes south = rowsDown<Row, 2>(north, block[i + 1]);
    alive[i] = rowsDown<Row, 1>(north, block[i + 1]);
    match(edges, i, north, south, westOf(alive[i]), eastOf(alive[i]));
    match(corners, i, westOf(north), eastOf(north), westOf(south), eastOf(south));
  }
  const auto anyOf = [&](const std::vector<Arrangement>& arrangements) {
    Batch any{};
    for (const Arrangement& way : arrangements) {
      for (int i = 0; i < kBatch; ++i) any[i] |= edges[way.edges][i] & corners[way.corners][i];
    }
    return any;
  };
  const Batch ifDead = anyOf(exceptions_[0]);
  const Batch ifAlive = anyOf(exceptions_[1]);
  for (int i = 0; i < kBatch; ++i) found[i] = (ifDead[i] & ~alive[i]) | (ifAlive[i] & alive[i]);
}

template <typename Row>
void IsotropicCircuit::step(Lanes* block, int count) const {
  std::array<Lanes, kMostVectors> exceptions;
  for (int i = 0; i < count; i += kBatch) findExceptions<Row>(block + i, &exceptions[i]);
  nearest_.step<Row>(block, count);
  for (int i = 0; i < count; ++i) block[i] ^= exceptions[i];
}

template void IsotropicCircuit::step<uint32_t>(Lanes*, int) const;
template void IsotropicCircuit::step<uint64_t>(Lanes*, int) const;

}  // namespace life
