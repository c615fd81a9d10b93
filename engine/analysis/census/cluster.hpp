#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "analysis/census/orbit.hpp"

namespace life::census {

struct Object {
  std::string apgcode;
  int period;
  // All that it covers, as it looks from the point that drifts with it.
  Area reach;
};

// Cells that repeat together and lie near each other: one object, or several that are close.
struct Cluster {
  Orbit orbit;
  // Every cell that is ever alive, as it looks from the point that drifts with the orbit.
  Cells envelope;
  Area reach;
  // The cells that are always alive, and the births and deaths of one period.
  int64_t statorCells = 0;
  int64_t changes = 0;
  std::vector<Object> objects;
};

// A cluster with its cell (0, 0) at `place`, at time 0.
struct PlacedCluster {
  std::shared_ptr<const Cluster> cluster;
  Cell place;

  const Orbit& orbit() const { return cluster->orbit; }
  // Adds its cells at a time, counted from `from`, which on the plane must keep them in range.
  void appendCells(int64_t time, const Topology& topology, Cells& cells, FarCell from = {}) const;
};

bool allKeepPace(std::span<const PlacedCluster> clusters);

// Finds out what clusters are, and remembers each shape, as nearly all have been seen before.
class ClusterCache {
 public:
  explicit ClusterCache(const World& world) : world_(world) {}

  // Its `cluster` is null unless the cells, alone, repeat within `longestPeriod`.
  Task<PlacedCluster> identify(Cells cells, int longestPeriod);

 private:
  Task<std::shared_ptr<const Cluster>> analyse(Cells cells, int longestPeriod, Topology topology);
  void remember(Cells shape, const std::shared_ptr<const Cluster>& cluster);
  bool evolvesAsOnPlane(const PlacedCluster& placed) const;

  World world_;
  // Those on the plane, by their cells, with the first at (0, 0).
  std::unordered_map<Cells, std::shared_ptr<const Cluster>, CellsHash> known_;
  size_t knownBytes_ = 0;
};

}  // namespace life::census
