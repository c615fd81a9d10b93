#include "analysis/census/lone_ships.hpp"

#include <algorithm>
#include <utility>

namespace life::census {
namespace {

constexpr int kGliderCells = 5;
constexpr int kGliderPeriod = 4;
constexpr size_t kMostShips = 64;
// Nothing moves faster than a cell a generation, and cells share a neighbour up to two apart.
constexpr int kSafeDistance = (2 * LoneShips::kGenerationsSafe) + 3;

bool areApart(const Area& a, const Area& b, int distance) {
  return a.first.x - b.last.x >= distance || b.first.x - a.last.x >= distance ||
         a.first.y - b.last.y >= distance || b.first.y - a.last.y >= distance;
}

}  // namespace

Task<bool> LoneShips::update(CellRun* run, ClusterCache* cache) {
  run->listLiveTiles(tiles_);
  for (Ship& ship : ships_) {
    const auto [y, x] = ship.placed.orbit().driftAt(run->generation() - ship.since);
    const Cell offset = ship.placed.place + Cell{static_cast<int32_t>(y), static_cast<int32_t>(x)};
    ship.area = {ship.placed.cluster->reach.first + offset,
                 ship.placed.cluster->reach.last + offset};
  }

  // One that goes back still counts as near to the rest, until they have all been looked at.
  std::vector<size_t> endangered;
  for (size_t i = ships_.size(); i-- > 0;) {
    if (!isClear(ships_[i].area, &ships_[i].area, kSafeDistance)) endangered.push_back(i);
  }
  for (const size_t i : endangered) {
    putBack(ships_[i], *run);
    ships_.erase(ships_.begin() + static_cast<ptrdiff_t>(i));
  }
  if (!endangered.empty()) co_return true;

  for (const CellRun::LiveTile& tile : tiles_) {
    if (tile.population != kGliderCells || ships_.size() == kMostShips) continue;
    const Cells cells = run->cellsOf(tile);
    const Area area = areaOf(cells);
    // A little further than is safe, so that it does not go straight back.
    if (!isClear(area, &tile.area, kSafeDistance + kGliderPeriod)) continue;
    PlacedCluster placed = co_await cache->identify(cells, kGliderPeriod);
    if (!placed.cluster || !placed.orbit().moves()) continue;
    run->setCells(cells, false);
    ships_.push_back({std::move(placed), run->generation(), area});
  }
  co_return true;
}

// Whether an area is that far from all tiles and ships but its own.
bool LoneShips::isClear(const Area& area, const Area* own, int distance) const {
  const auto isFar = [&](const auto& other) {
    return &other.area == own || areApart(area, other.area, distance);
  };
  return std::ranges::all_of(tiles_, isFar) && std::ranges::all_of(ships_, isFar);
}

void LoneShips::putBack(const Ship& ship, CellRun& run) {
  Cells cells;
  ship.placed.appendCells(run.generation() - ship.since, {}, cells);
  run.setCells(cells, true);
}

void LoneShips::putAllBack(CellRun& run) {
  for (const Ship& ship : std::exchange(ships_, {})) putBack(ship, run);
}

int64_t LoneShips::populationAt(int64_t generation) const {
  int64_t population = 0;
  for (const Ship& ship : ships_)
    population += std::ssize(ship.placed.orbit().phaseAt(generation - ship.since));
  return population;
}

}  // namespace life::census
