#pragma once

#include <cstdint>
#include <optional>

#include "core/big_int.hpp"
#include "core/error.hpp"
#include "core/geometry.hpp"

namespace life {

enum class Edges : uint8_t { Dead, Wrap, Infinite };

// Where cells live: the whole plane, or a board within the limits. As in Golly, a board is centred
// on the origin: its top-left cell is (-floor(columns / 2), -floor(rows / 2)).
class Topology {
 public:
  // The plane.
  Topology() = default;
  // A board with dead or wrapping edges. Throws an Error at `place` for a size past the limits.
  static Topology board(Edges edges, const BigInt& columns, const BigInt& rows, Place place = {});

  Edges edges() const { return edges_; }
  bool isBounded() const { return edges_ != Edges::Infinite; }
  // Zero on the plane.
  int columns() const { return columns_; }
  int rows() const { return rows_; }
  // The board's cells; nothing on the plane.
  std::optional<Box> box() const;

  bool operator==(const Topology&) const = default;

 private:
  Edges edges_ = Edges::Infinite;
  int columns_ = 0;
  int rows_ = 0;
};

}  // namespace life
