#pragma once

#include "core/raster.hpp"
#include "game/answers.hpp"
#include "tree/scene.hpp"
#include "universe/universe.hpp"

namespace life {

Shades shadesOf(Universe& universe, const Viewport& viewport);
Shades shadesOf(const Pattern& pattern, const Viewport& viewport);

// The live cells' box, in at most `side` pixels each way.
Thumbnail thumbnailOf(const Scene& scene, int side);

}  // namespace life
