#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/geometry.hpp"
#include "core/raster.hpp"
#include "core/topology.hpp"
#include "core/two_state_rule.hpp"

// Why a cell lives or dies.
namespace life {

// A Mismatch is a death with neither too few neighbours nor too many, which Conway's rule does not
// have. None is a dead cell that stays dead.
enum class Fate : uint8_t { Underpopulation, Survival, Overcrowding, Mismatch, Reproduction, None };

class Fates {
 public:
  explicit Fates(const TwoStateRule& rule);
  Fate of(Neighbourhood cells) const;

 private:
  TwoStateRule rule_;
  // The fewest and the most neighbours with which a cell can survive.
  int fewest_ = 9;
  int most_ = -1;
};

// The cell's neighbours: across wrapping edges too, and none beyond dead ones.
std::vector<Point> neighboursOf(const Point& cell, const Topology& topology);

// The neighbourhood of each cell in a viewport of scale 0, row by row; empty for cells off the
// board. `draw` adds the live cells to a raster.
std::vector<Neighbourhood> neighbourhoodsIn(const Viewport& viewport, const Topology& topology,
                                            const std::function<void(Raster&)>& draw);

// For each neighbourhood: its live neighbours, plus 16 times the number of its centre's Fate.
std::vector<uint8_t> teachingMarksOf(const std::vector<Neighbourhood>& neighbourhoods,
                                     const TwoStateRule& rule);

}  // namespace life
