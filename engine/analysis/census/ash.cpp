#include "analysis/census/ash.hpp"

#include <algorithm>
#include <utility>

#include "analysis/census/groups.hpp"

namespace life::census {
namespace {

constexpr size_t kCellsOfCommonObjects = 8;

std::vector<Cells> partByTrail(const Cells& cells, const Cells& trail, const Topology& topology) {
  Groups groups(trail.size());
  groups.joinNear(ownedByIndex(trail), topology);
  std::vector<Cells> parts(groups.count());
  const std::vector<int32_t> partOf = groups.takeNumbers();
  for (Cells& part : parts) part.reserve(kCellsOfCommonObjects);
  size_t place = 0;
  for (const Cell cell : cells) {
    while (trail[place] != cell) ++place;
    parts[partOf[place]].push_back(cell);
  }
  std::erase_if(parts, [](const Cells& part) { return part.empty(); });
  return parts;
}

// Clusters that keep pace, and whose envelopes are near, belong in one.
Groups groupNeighbours(const Ash& ash, const Topology& topology) {
  std::vector<std::pair<const Orbit*, OwnedCells>> envelopesByPace;
  for (int32_t index = 0; index < std::ssize(ash); ++index) {
    const PlacedCluster& each = ash[index];
    auto alike = std::ranges::find_if(
        envelopesByPace, [&](const auto& pace) { return pace.first->keepsPaceWith(each.orbit()); });
    if (alike == envelopesByPace.end()) alike = envelopesByPace.insert(alike, {&each.orbit(), {}});
    for (const Cell cell : each.cluster->envelope) {
      alike->second.push_back({wrapped(cell + each.place, topology), index});
    }
  }
  Groups groups(ash.size());
  for (auto& [pace, envelopes] : envelopesByPace) groups.joinNear(std::move(envelopes), topology);
  return groups;
}

}  // namespace

int64_t populationAt(const Ash& ash, int64_t time) {
  int64_t population = 0;
  for (const PlacedCluster& each : ash) population += std::ssize(each.orbit().phaseAt(time));
  return population;
}

Cells cellsAt(const Ash& ash, int64_t time, const Topology& topology) {
  Cells cells;
  for (const PlacedCluster& each : ash) each.appendCells(time, topology, cells);
  sortCells(cells);
  return cells;
}

Task<std::optional<Ash>> separate(Cells cells, Cells trail, int longestPeriod, ClusterCache* cache,
                                  World world) {
  std::vector<Cells> parts = partByTrail(cells, trail, world.topology);
  for (;;) {
    Ash ash;
    ash.reserve(parts.size());
    size_t envelopeCells = 0;
    for (Cells& part : parts) {
      co_await world.slicer->spend(part.size());
      ash.push_back(co_await cache->identify(std::move(part), longestPeriod));
      if (!ash.back().cluster) co_return std::nullopt;
      envelopeCells += ash.back().cluster->envelope.size();
    }
    if (envelopeCells > 2 * World::kMostListedCells) co_return std::nullopt;
    Groups groups = groupNeighbours(ash, world.topology);
    co_await world.slicer->spend(envelopeCells);
    if (groups.count() == ash.size()) co_return std::move(ash);

    parts.assign(groups.count(), {});
    const std::vector<int32_t> partOf = groups.takeNumbers();
    for (size_t i = 0; i < ash.size(); ++i) ash[i].appendCells(0, world.topology, parts[partOf[i]]);
    for (Cells& part : parts) sortCells(part);
  }
}

}  // namespace life::census
