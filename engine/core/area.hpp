#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "core/geometry.hpp"
#include "core/grid_map.hpp"

namespace life {

// A rectangle of cells near some origin, which may be empty. `right` and `bottom` are just past it.
struct Area {
  int64_t left = 0;
  int64_t top = 0;
  int64_t right = 0;
  int64_t bottom = 0;

  static Area at(const GridKey& corner, int64_t columns = 1, int64_t rows = 1) {
    return {corner.x, corner.y, corner.x + columns, corner.y + rows};
  }

  bool isEmpty() const { return left >= right || top >= bottom; }
  int64_t columns() const { return right - left; }
  int64_t rows() const { return bottom - top; }

  Area grownBy(int64_t cells) const {
    return {left - cells, top - cells, right + cells, bottom + cells};
  }
  Area within(const Area& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }
  // The smallest around both.
  Area with(const Area& other) const {
    if (isEmpty() || other.isEmpty()) return isEmpty() ? other : *this;
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }

  std::optional<Box> boxFrom(const Point& origin) const {
    if (isEmpty()) return std::nullopt;
    return Box{origin.x + left, origin.y + top, columns(), rows()};
  }
  bool operator==(const Area&) const = default;
};

}  // namespace life
