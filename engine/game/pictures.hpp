#pragma once

#include "core/raster.hpp"
#include "game/answers.hpp"
#include "tree/pattern.hpp"
#include "universe/universe.hpp"

namespace life {

Shades shadesOf(Universe& universe, const Viewport& viewport);
Shades shadesOf(const Pattern& pattern, const Viewport& viewport);

// The live cells' box, in at most `side` pixels each way.
Thumbnail thumbnailOf(const Pattern& pattern, int side);

}  // namespace life
