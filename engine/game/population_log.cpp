#include "game/population_log.hpp"

#include <algorithm>
#include <utility>

namespace life {
namespace {

constexpr size_t kMostSamples = 512;
constexpr int kStretchesAfterThinningBits = 8;

}  // namespace

void PopulationLog::add(PopulationSample sample) {
  const auto place =
      std::ranges::lower_bound(samples_, sample.generation, {}, &PopulationSample::generation);
  if (place != samples_.end() && place->generation == sample.generation) return;
  samples_.insert(place, std::move(sample));
  if (samples_.size() <= kMostSamples) return;

  // Keeps the first of each equal stretch of the timeline, and the last of all.
  const BigInt first = samples_.front().generation;
  const int stretchBits =
      (samples_.back().generation - first).bitLength() - kStretchesAfterThinningBits;
  const auto stretchOf = [&](const PopulationSample& each) {
    return (each.generation - first) >> stretchBits;
  };
  const auto dropped = std::ranges::unique(samples_.begin(), samples_.end() - 1, {}, stretchOf);
  samples_.erase(dropped.begin(), dropped.end());
}

}  // namespace life
