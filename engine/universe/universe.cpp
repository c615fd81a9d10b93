#include "universe/universe.hpp"

#include "universe/adaptive_universe.hpp"
#include "universe/tiled_universe.hpp"

namespace life {

Pattern Universe::cells() {
  for (;;) {
    if (const std::optional<Pattern> whole = tryCells(Budget::endless())) return *whole;
  }
}

std::unique_ptr<Universe> makeUniverse(const Scene& scene) {
  // HashLife knows no edges.
  if (scene.topology.isBounded()) return std::make_unique<TiledUniverse>(scene);
  return std::make_unique<AdaptiveUniverse>(scene);
}

}  // namespace life
