#include "analysis/census/cluster.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "analysis/census/apgcode.hpp"
#include "analysis/census/parting.hpp"

namespace life::census {
namespace {

// Beyond its cells, a cluster takes about this much, and as much again for each phase.
constexpr size_t kBytesOfOverhead = 256;

Cells common(const Cells& a, const Cells& b) {
  Cells both;
  std::ranges::set_intersection(a, b, std::back_inserter(both));
  return both;
}

Task<Cells> envelopeOf(const Orbit* orbit, Slicer* slicer) {
  Cells envelope;
  for (int time = 0; time < orbit->period(); ++time) {
    Cells wider;
    std::ranges::set_union(envelope, orbit->driftingPhase(time), std::back_inserter(wider));
    envelope = std::move(wider);
    co_await slicer->spend(envelope.size());
  }
  co_return envelope;
}

// The same cells in one piece, where a torus's edges cut them apart.
Cells unwrapped(Cells cells, const Topology& torus) {
  for (const auto& [axis, size] :
       {std::pair{&Cell::x, torus.columns()}, {&Cell::y, torus.rows()}}) {
    Cells lines;
    for (const Cell& cell : cells) lines.push_back({0, cell.*axis});
    sortCells(lines);
    // The piece begins after the widest gap.
    int32_t start = lines.front().x;
    int32_t widest = lines.front().x + size - lines.back().x;
    for (size_t i = 1; i < lines.size(); ++i) {
      if (lines[i].x - lines[i - 1].x <= widest) continue;
      widest = lines[i].x - lines[i - 1].x;
      start = lines[i].x;
    }
    for (Cell& cell : cells) cell.*axis += cell.*axis < start ? size : 0;
  }
  sortCells(cells);
  return cells;
}

}  // namespace

void PlacedCluster::appendCells(int64_t time, const Topology& topology, Cells& cells,
                                FarCell from) const {
  auto [y, x] = orbit().travelAt(time);
  if (topology.edges() == Edges::Wrap) {
    y %= topology.rows();
    x %= topology.columns();
    from = {};
  }
  const Cell offset{static_cast<int32_t>(y + place.y - from.y),
                    static_cast<int32_t>(x + place.x - from.x)};
  for (const Cell cell : orbit().phaseAt(time)) cells.push_back(wrapped(cell + offset, topology));
}

bool allKeepPace(std::span<const PlacedCluster> clusters) {
  return std::ranges::all_of(clusters, [&](const PlacedCluster& each) {
    return each.orbit().keepsPaceWith(clusters.front().orbit());
  });
}

Task<PlacedCluster> ClusterCache::identify(Cells cells, int longestPeriod) {
  const Topology& topology = world_.topology;
  Cells shape = topology.edges() == Edges::Wrap ? unwrapped(cells, topology) : cells;
  PlacedCluster placed{nullptr, shape.front()};
  shape = shifted(std::move(shape), -placed.place);
  if (const auto known = known_.find(shape); known != known_.end()) {
    placed.cluster = known->second;
  } else {
    placed.cluster = co_await analyse(shape, longestPeriod, {});
    if (placed.cluster) remember(std::move(shape), placed.cluster);
  }
  if (!topology.isBounded() || (placed.cluster && evolvesAsOnPlane(placed))) co_return placed;
  // It leans on a wall, or reaches round the torus.
  co_return {co_await analyse(std::move(cells), longestPeriod, topology), {}};
}

void ClusterCache::remember(Cells shape, const std::shared_ptr<const Cluster>& cluster) {
  for (const Cells& phase : cluster->orbit.phases) {
    knownBytes_ += kBytesOfOverhead + (phase.size() * sizeof(Cell));
  }
  known_.emplace(std::move(shape), cluster);
  if (knownBytes_ <= world_.bytesPerUse) return;
  known_.clear();
  knownBytes_ = 0;
}

bool ClusterCache::evolvesAsOnPlane(const PlacedCluster& placed) const {
  const Topology& board = world_.topology;
  const Cell first = placed.cluster->reach.first + placed.place;
  const Cell last = placed.cluster->reach.last + placed.place;
  if (board.edges() == Edges::Wrap) {
    return last.x - first.x + 3 <= board.columns() && last.y - first.y + 3 <= board.rows();
  }
  return !placed.orbit().moves() && first.x >= 0 && first.y >= 0 && last.x < board.columns() &&
         last.y < board.rows();
}

Task<std::shared_ptr<const Cluster>> ClusterCache::analyse(Cells cells, int longestPeriod,
                                                           Topology topology) {
  World world = world_;
  world.topology = topology;
  std::optional<Orbit> found = co_await findOrbit(std::move(cells), longestPeriod, world);
  if (!found) co_return nullptr;
  const auto cluster = std::make_shared<Cluster>();
  const Orbit& orbit = cluster->orbit = std::move(*found);
  cluster->envelope = co_await envelopeOf(&orbit, world.slicer);
  cluster->reach = areaOf(cluster->envelope);

  Cells stator = orbit.moves() ? Cells() : orbit.phases.front();
  Cells next = shifted(orbit.phases.front(), orbit.displacement);
  for (int time = orbit.period() - 1; time >= 0; --time) {
    const Cells& phase = orbit.phases[time];
    cluster->changes +=
        std::ssize(phase) + std::ssize(next) - (2 * std::ssize(common(phase, next)));
    stator = common(stator, phase);
    next = phase;
    co_await world.slicer->spend(phase.size());
  }
  cluster->statorCells = std::ssize(stator);

  const std::vector<Orbit> objects = co_await partIntoObjects(&orbit, world);
  for (const Orbit& object : objects) {
    std::string apgcode = co_await apgcodeOf(&object, world.slicer);
    const Area reach = areaOf(co_await envelopeOf(&object, world.slicer));
    cluster->objects.push_back({std::move(apgcode), object.period(), reach});
  }
  co_return cluster;
}

}  // namespace life::census
