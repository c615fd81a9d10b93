#include "core/raster.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"

namespace life {
namespace {

constexpr int64_t kMostPixels = int64_t{1} << 24;

size_t pixelCount(const Viewport& viewport) {
  const int64_t pixels = int64_t{viewport.columns} * viewport.rows;
  if (viewport.columns < 1 || viewport.rows < 1 || pixels > kMostPixels) {
    throw Error("a view needs at least one pixel, and has a limit of 2^24 (16,777,216)");
  }
  if (viewport.scale < 0 || viewport.scale > limits::kTreeLevels) {
    throw Error("a view's scale runs from 0 to a limit of 2,048");
  }
  return static_cast<size_t>(pixels);
}

}  // namespace

Raster::Raster(Viewport viewport)
    : viewport_(std::move(viewport)),
      cellShare_(std::ldexp(1.0F, -2 * viewport_.scale)),
      cover_(pixelCount(viewport_)) {}

void Raster::addRow(int64_t x, int64_t y, uint64_t cells) {
  const int scale = std::min(viewport_.scale, 62);
  const int64_t row = y >> scale;
  if (row < 0 || row >= viewport_.rows) return;
  while (cells != 0) {
    const int64_t column = (x + std::countr_zero(cells)) >> scale;
    const int64_t pixelEnd = ((column + 1) << scale) - x;
    const uint64_t later = pixelEnd < 64 ? cells >> pixelEnd << pixelEnd : 0;
    addCover(column, row, static_cast<float>(std::popcount(cells ^ later)) * cellShare_);
    cells = later;
  }
}

void Raster::addCover(int64_t column, int64_t row, float share) {
  if (column < 0 || column >= viewport_.columns || row < 0 || row >= viewport_.rows) return;
  // A lone cell in a vast pixel must not round down to nothing.
  cover_[static_cast<size_t>((row * viewport_.columns) + column)] +=
      std::max(share, std::numeric_limits<float>::min());
}

std::vector<uint8_t> Raster::shades() const {
  std::vector<uint8_t> shades(cover_.size());
  std::ranges::transform(cover_, shades.begin(), [](float share) {
    return static_cast<uint8_t>(std::min(255.0F, std::ceil(share * 255)));
  });
  return shades;
}

}  // namespace life
