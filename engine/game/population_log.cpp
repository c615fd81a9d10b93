#include "game/population_log.hpp"

#include <algorithm>
#include <utility>

namespace life {
namespace {

constexpr int kMostColumnsBits = 8;

PopulationColumn columnOf(const PopulationSample& sample) {
  return {sample.generation, sample.generation, sample.population, sample.population};
}

void widen(PopulationColumn& column, const PopulationColumn& other) {
  column.first = std::min(column.first, other.first);
  column.last = std::max(column.last, other.last);
  column.least = std::min(column.least, other.least);
  column.greatest = std::max(column.greatest, other.greatest);
}

}  // namespace

PopulationLog::PopulationLog(const PopulationSample& start)
    : columns_{columnOf(start)}, countedUpTo_(start.generation), mostSeen_(start) {}

void PopulationLog::add(const PopulationSample& sample) {
  const auto& [generation, population] = sample;
  if (generation == countedUpTo_ + 1) countedUpTo_ = generation;
  if (population > mostSeen_.population ||
      (population == mostSeen_.population && generation < mostSeen_.generation)) {
    mostSeen_ = sample;
  }

  const int bits = (generation - columns_.front().first).bitLength() - kMostColumnsBits;
  if (bits > stretchBits_) {
    stretchBits_ = bits;
    mergeColumns();
  }
  const PopulationColumn seen = columnOf(sample);
  const BigInt stretch = stretchOf(seen);
  const auto place = std::ranges::partition_point(
      columns_, [&](const PopulationColumn& column) { return stretchOf(column) < stretch; });
  if (place != columns_.end() && stretchOf(*place) == stretch) {
    widen(*place, seen);
  } else {
    columns_.insert(place, seen);
  }
}

BigInt PopulationLog::stretchOf(const PopulationColumn& column) const {
  return (column.first - columns_.front().first) >> stretchBits_;
}

void PopulationLog::mergeColumns() {
  std::vector<PopulationColumn> merged;
  for (const PopulationColumn& column : columns_) {
    if (!merged.empty() && stretchOf(merged.back()) == stretchOf(column)) {
      widen(merged.back(), column);
    } else {
      merged.push_back(column);
    }
  }
  columns_ = std::move(merged);
}

}  // namespace life
