#include "universe/universe.hpp"

#include "universe/adaptive_universe.hpp"
#include "universe/alternating_universe.hpp"
#include "universe/tiled_universe.hpp"

namespace life {
namespace {

std::unique_ptr<Universe> chooseAlgorithm(const Scene& scene) {
  // HashLife knows no edges, and looks one cell far.
  const bool suitsHashLife = scene.topology.isPlane() && scene.rule->range == 1;
  if (suitsHashLife) return std::make_unique<AdaptiveUniverse>(scene);
  return std::make_unique<TiledUniverse>(scene);
}

}  // namespace

Pattern Universe::cells() {
  for (;;) {
    if (const std::optional<Pattern> whole = tryCells(Budget::endless())) return *whole;
  }
}

std::unique_ptr<Universe> makeUniverse(const Scene& scene) {
  if (scene.rule->alternates) return std::make_unique<AlternatingUniverse>(scene, chooseAlgorithm);
  return chooseAlgorithm(scene);
}

}  // namespace life
