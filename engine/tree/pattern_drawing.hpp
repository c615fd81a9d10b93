#pragma once

#include "core/raster.hpp"
#include "tree/pattern.hpp"

namespace life {

// Adds the pattern's cells to the raster, visiting only nodes that are in view and no smaller than
// a pixel. Where a pixel is wider than a leaf, cells may land up to half a pixel from their place.
void draw(const Pattern& pattern, Raster& raster);

}  // namespace life
