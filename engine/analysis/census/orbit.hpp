#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/census/cells.hpp"
#include "analysis/census/world.hpp"

namespace life::census {

// A place or a distance that may lie far in the future.
struct FarCell {
  int64_t y;
  int64_t x;
};

// Cells that come back after a period, moved by `displacement`. `phases` has one generation after
// another, from time 0, and none is empty.
struct Orbit {
  std::vector<Cells> phases;
  Cell displacement;

  int period() const { return static_cast<int>(phases.size()); }
  bool moves() const { return displacement != Cell{}; }
  bool keepsPaceWith(const Orbit& other) const;

  // At any time, past or future, the cells are `phaseAt` moved by `travelAt`.
  const Cells& phaseAt(int64_t time) const;
  FarCell travelAt(int64_t time) const;
  // How far a point that moves evenly with it has got, rounded down. Orbits that keep pace agree.
  FarCell driftAt(int64_t time) const;
  // A phase as it looks from that point.
  Cells driftingPhase(int time) const;
};

// The least period, up to `longestPeriod`, with which the cells come back: in place on a board, and
// anywhere on the plane. Nothing if there is none, if the cells grow many times over
// on the way, or if the phases would not fit in memory.
Task<std::optional<Orbit>> findOrbit(Cells cells, int longestPeriod, World world);

}  // namespace life::census
