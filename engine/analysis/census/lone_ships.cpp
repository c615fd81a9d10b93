#include "analysis/census/lone_ships.hpp"

#include <algorithm>
#include <utility>

namespace life::census {
namespace {

constexpr int kGliderCells = 5;
constexpr int kGliderPeriod = 4;
constexpr size_t kMostShips = 64;
// From a ship's course. Nothing moves faster than a cell a generation, and cells share a neighbour
// up to two apart.
constexpr int kSafeDistance = LoneShips::kGenerationsSafe + 3;

bool areApart(const Area& a, const Area& b) {
  return std::max({a.first.x - b.last.x, b.first.x - a.last.x, a.first.y - b.last.y,
                   b.first.y - a.last.y}) >= kSafeDistance;
}

// All that a ship covers from a time until the next update.
Area courseOf(const PlacedCluster& ship, int64_t time) {
  const auto [fromY, fromX] = ship.orbit().driftAt(time);
  const auto [toY, toX] = ship.orbit().driftAt(time + LoneShips::kGenerationsSafe);
  const auto placed = [&](int64_t y, int64_t x) {
    return ship.place + Cell{static_cast<int32_t>(y), static_cast<int32_t>(x)};
  };
  return {ship.cluster->reach.first + placed(std::min(fromY, toY), std::min(fromX, toX)),
          ship.cluster->reach.last + placed(std::max(fromY, toY), std::max(fromX, toX))};
}

}  // namespace

Task<bool> LoneShips::update(CellRun* run, ClusterCache* cache) {
  run->listLiveTiles(tiles_);
  for (Ship& ship : ships_) ship.area = courseOf(ship.placed, run->generation() - ship.since);

  // One that goes back still counts as near to the rest, until they have all been looked at.
  std::vector<size_t> endangered;
  for (size_t i = ships_.size(); i-- > 0;) {
    if (!isClear(ships_[i].area)) endangered.push_back(i);
  }
  for (const size_t i : endangered) {
    putBack(ships_[i], *run);
    ships_.erase(ships_.begin() + static_cast<ptrdiff_t>(i));
  }
  if (!endangered.empty()) co_return true;

  for (CellRun::LiveTile& tile : tiles_) {
    if (tile.population != kGliderCells || ships_.size() == kMostShips) continue;
    if (!isClear(tile.area)) continue;
    const Cells cells = run->cellsOf(tile);
    PlacedCluster placed = co_await cache->identify(cells, kGliderPeriod);
    if (!placed.cluster || !placed.orbit().moves()) continue;
    tile.area = courseOf(placed, 0);
    if (!isClear(tile.area)) continue;
    run->setCells(cells, false);
    ships_.push_back({std::move(placed), run->generation(), tile.area});
  }
  co_return true;
}

// Whether the area of a tile or a ship is safely far from those of all others.
bool LoneShips::isClear(const Area& area) const {
  const auto isFar = [&](const auto& other) {
    return &other.area == &area || areApart(area, other.area);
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
