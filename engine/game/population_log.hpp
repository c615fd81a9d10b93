#pragma once

#include <cstddef>
#include <vector>

#include "core/big_int.hpp"

namespace life {

struct PopulationSample {
  BigInt generation;
  BigInt population;
};

// Populations along a timeline, for a chart: in order, few enough to draw, and spread evenly over
// the generations that were seen. The last is always the furthest.
class PopulationLog {
 public:
  void add(PopulationSample sample);
  const std::vector<PopulationSample>& samples() const { return samples_; }

 private:
  std::vector<PopulationSample> samples_;
};

}  // namespace life
