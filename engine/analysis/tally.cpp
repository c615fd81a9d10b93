#include "analysis/tally.hpp"

#include "universe/tile_import.hpp"
#include "universe/tiled_universe.hpp"

namespace life {

std::optional<Tally> tallyFates(Universe& present, const Scene& start) {
  constexpr int64_t kMostCells = int64_t{1} << 19;
  constexpr size_t kMostTiles = 1024;
  // Even gathering the cells of a large universe takes more than a moment.
  if (present.population() > kMostCells) return std::nullopt;
  const Scene scene{present.cells(), start.rule, start.topology};
  const bool isInReach = scene.topology.isBounded() || TiledUniverse::canHold(scene.cells);
  if (!isInReach || countTiles(scene.cells, kMostTiles) > kMostTiles) return std::nullopt;

  const Fates fates(scene.rule);
  Tally tally;
  for (size_t fate = 0; fate < tally.size(); ++fate) {
    // One generation of a rule under which exactly the cells with this fate live.
    const TwoStateRule marker = TwoStateRule::from(
        [&](Neighbourhood cells) { return fates.of(cells) == static_cast<Fate>(fate); });
    TiledUniverse universe({scene.cells, marker, scene.topology});
    if (universe.advance(1, Budget::endless()).isOutOfMemory) return std::nullopt;
    tally[fate] = universe.population();
  }
  return tally;
}

}  // namespace life
