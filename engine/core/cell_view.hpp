#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace life {

// What a cell holds. 0 is empty space, and under a two-state rule 1 is alive.
using State = uint8_t;
inline constexpr int kMostStates = 256;

// Looks into rows of cells, a byte each, from one of them. Its maker says how far they reach.
template <typename Byte>
struct BasicCellView {
  Byte* origin;
  // From a cell to the one below it.
  int stride;

  Byte* row(int y) const { return origin + (static_cast<ptrdiff_t>(y) * stride); }
  Byte& at(int x, int y) const { return row(y)[x]; }
  BasicCellView from(int x, int y) const { return {row(y) + x, stride}; }
  operator BasicCellView<const State>() const
    requires(!std::is_const_v<Byte>)
  {
    return {origin, stride};
  }
};

using CellView = BasicCellView<const State>;
using CellTarget = BasicCellView<State>;

}  // namespace life
