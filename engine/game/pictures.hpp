#pragma once

#include "core/raster.hpp"
#include "game/answers.hpp"
#include "tree/scene.hpp"
#include "universe/universe.hpp"

namespace life {

// Under a rule with over two states, these give states.
Shades shadesOf(Universe& universe, const Rule& rule, const Viewport& viewport);
Shades shadesOf(const Pattern& pattern, const Rule& rule, const Viewport& viewport);

// The live cells' box, in at most `side` pixels each way.
Thumbnail thumbnailOf(const Scene& scene, int side);

}  // namespace life
