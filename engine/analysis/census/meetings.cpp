#include "analysis/census/meetings.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <ranges>
#include <vector>

namespace life::census {
namespace {

// On the plane, anything within the census's reach has long since passed anything else by then.
constexpr int64_t kForever = int64_t{1} << 44;
constexpr int64_t kLongestTorusPeriod = int64_t{1} << 24;
// Cells share a neighbour up to two apart. The third allows for drifts that are rounded down.
constexpr int kNear = 3;
constexpr size_t kWorkOfPair = 4;

// Where two clusters stand along one axis. They are near when `lead` is from 0 to `span`.
struct Approach {
  int64_t lead;
  int64_t span;
  // How much the lead grows in a generation.
  double speed;

  // 0 if they are near, and otherwise a time for which they surely will not be.
  int64_t wait(int torusSide) const {
    const int64_t place = torusSide == 0 ? lead : ((lead % torusSide) + torusSide) % torusSide;
    if (place >= 0 && place <= span) return 0;
    const int64_t gap = speed > 0 ? (place < 0 ? 0 : torusSide) - place : place - span;
    if (speed == 0 || gap <= 0) return kForever;
    const double time = static_cast<double>(gap - 1) / std::abs(speed);
    return static_cast<int64_t>(std::clamp(time, 1.0, static_cast<double>(kForever)));
  }
};

Approach approachOf(const PlacedCluster& a, const PlacedCluster& b, int32_t Cell::* axis,
                    int64_t driftApart) {
  const auto speedOf = [&](const Orbit& orbit) {
    return static_cast<double>(orbit.displacement.*axis) / orbit.period();
  };
  const Area& one = a.cluster->reach;
  const Area& other = b.cluster->reach;
  return {.lead = driftApart + a.place.*axis + one.last.*axis + kNear - b.place.*axis -
                  other.first.*axis,
          .span = (one.last - one.first).*axis + (other.last - other.first).*axis + (2 * kNear),
          .speed = speedOf(a.orbit()) - speedOf(b.orbit())};
}

int64_t waitUntilNear(const PlacedCluster& a, const PlacedCluster& b, int64_t time,
                      const Topology& topology) {
  const FarCell one = a.orbit().driftAt(time);
  const FarCell other = b.orbit().driftAt(time);
  return std::max(approachOf(a, b, &Cell::x, one.x - other.x).wait(topology.columns()),
                  approachOf(a, b, &Cell::y, one.y - other.y).wait(topology.rows()));
}

using Company = std::vector<const PlacedCluster*>;

bool meet(const Company& company, int64_t time, const World& world) {
  const FarCell from = company.front()->orbit().travelAt(time);
  Cells now;
  Cells next;
  for (const PlacedCluster* each : company) {
    each->appendCells(time, world.topology, now, from);
    each->appendCells(time + 1, world.topology, next, from);
  }
  sortCells(now);
  sortCells(next);
  return std::ranges::adjacent_find(now) != now.end() ||
         nextGeneration(now, world.rule, world.topology) != next;
}

enum class Wanted : uint8_t { Any, Last };

bool isShip(const PlacedCluster& cluster) { return cluster.orbit().moves(); }

size_t populationOf(const Company& company, int64_t time) {
  size_t cells = 0;
  for (const PlacedCluster* each : company) cells += each->orbit().phaseAt(time).size();
  return cells;
}

// Looks at each ship, at each time from `from` to before `to` that anything is near it, with all
// that is.
Task<std::optional<int64_t>> findMeeting(std::span<const PlacedCluster> clusters, int64_t from,
                                         int64_t to, Wanted wanted, World world) {
  std::optional<int64_t> last;
  for (const PlacedCluster& ship : clusters | std::views::filter(isShip)) {
    std::map<int64_t, Company> companyAt;
    for (const PlacedCluster& other : clusters) {
      for (int64_t time = from; time < to && !ship.orbit().keepsPaceWith(other.orbit());) {
        const int64_t wait = waitUntilNear(ship, other, time, world.topology);
        if (wait == 0) companyAt.try_emplace(time, 1, &ship).first->second.push_back(&other);
        time += std::max<int64_t>(wait, 1);
        co_await world.slicer->spend(kWorkOfPair);
      }
      // Too many to go through, so nothing is shown.
      if (wanted == Wanted::Any && companyAt.size() > World::kMostListedCells) co_return from;
    }
    for (const auto& [time, company] : companyAt) {
      if (meet(company, time, world)) last = std::max(time, last.value_or(time));
      if (last && wanted == Wanted::Any) co_return last;
      co_await world.slicer->spend(populationOf(company, time));
    }
  }
  co_return last;
}

// After which every cluster on a torus is back in its place and phase; at most just past the
// longest.
int64_t commonPeriodOf(std::span<const PlacedCluster> clusters, const Topology& torus) {
  int64_t common = 1;
  for (const PlacedCluster& each : clusters) {
    const auto lapsOf = [](int side, int32_t step) { return int64_t{side / std::gcd(side, step)}; };
    const auto [y, x] = each.orbit().displacement;
    const int64_t own =
        each.orbit().period() * std::lcm(lapsOf(torus.rows(), y), lapsOf(torus.columns(), x));
    if (own > kLongestTorusPeriod) return kLongestTorusPeriod + 1;
    common = std::min(std::lcm(common, own), kLongestTorusPeriod + 1);
  }
  return common;
}

}  // namespace

Task<std::optional<int64_t>> findFutureMeeting(std::span<const PlacedCluster> clusters,
                                               World world) {
  if (allKeepPace(clusters)) co_return std::nullopt;
  if (!world.topology.isBounded())
    co_return co_await findMeeting(clusters, 0, kForever, Wanted::Any, world);

  // In stretches that double, as a meeting usually comes long before the end.
  const int64_t period = commonPeriodOf(clusters, world.topology);
  for (int64_t from = 0, to = 256; from < period; from = to, to *= 2) {
    const std::optional<int64_t> time =
        co_await findMeeting(clusters, from, std::min(to, period), Wanted::Any, world);
    if (time) co_return time;
  }
  co_return period > kLongestTorusPeriod ? std::optional(period) : std::nullopt;
}

Task<std::optional<int64_t>> findLastMeeting(std::span<const PlacedCluster> clusters, int64_t from,
                                             World world) {
  return findMeeting(clusters, from, 0, Wanted::Last, world);
}

}  // namespace life::census
