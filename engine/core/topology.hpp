#pragma once

#include <cstdint>
#include <optional>

#include "core/area.hpp"
#include "core/big_int.hpp"
#include "core/error.hpp"
#include "core/geometry.hpp"
#include "core/grid_map.hpp"

namespace life {

// A Klein bottle joins one pair of opposite edges reversed, and a cross-surface both. A sphere
// joins the top to the left side, and the right side to the bottom.
enum class Edges : uint8_t { Dead, Wrap, Infinite, Klein, Cross, Sphere };

// How the edges of a torus or a Klein bottle meet. Shifts are as Golly's notation has them.
struct Seams {
  int shiftAcross = 0;
  int shiftDown = 0;
  // The reversed pair of a Klein bottle is its sides, and not its top and bottom.
  bool twistsSides = false;

  bool operator==(const Seams&) const = default;
};

// Where cells live: the whole plane, a board within the limits, or a strip that is endless one way.
// As in Golly, a board is centred on the origin: its top-left cell is (-floor(columns / 2),
// -floor(rows / 2)).
class Topology {
 public:
  // The plane.
  Topology() = default;
  // Throws an Error at `place` for a size past the limits, or one that these edges cannot have.
  static Topology board(Edges edges, const BigInt& columns, const BigInt& rows, Place place = {});
  // The same, where a side of 0 is endless.
  static Topology grid(Edges edges, const BigInt& columns, const BigInt& rows, Seams seams);

  Edges edges() const { return edges_; }
  const Seams& seams() const { return seams_; }
  // Zero where it is endless.
  int columns() const { return columns_; }
  int rows() const { return rows_; }

  bool isPlane() const { return edges_ == Edges::Infinite; }
  bool isBounded() const { return columns_ != 0 && rows_ != 0; }
  // Whether any edge meets another anywhere but straight across.
  bool isTwisted() const { return edges_ > Edges::Infinite || seams_ != Seams{}; }
  // The plane, or a board with dead edges or that simply wraps.
  bool isPlain() const { return isPlane() || (isBounded() && !isTwisted()); }
  bool isPlainTorus() const { return edges_ == Edges::Wrap && isPlain(); }

  // The board's cells; nothing unless it is bounded.
  std::optional<Box> box() const;
  // Where cells may be, with a strip longer than anything can travel; nothing on the plane.
  std::optional<Box> region() const;
  // The top-left cell, or 0 along an endless side.
  Point corner() const { return {-(columns_ / 2), -(rows_ / 2)}; }

  // These count from `corner`.
  Area extent() const;
  bool contains(const GridKey& place) const;
  // The cell that is seen at a place, which may be over an edge; nothing beyond a dead one. Over a
  // reversed or a sphere's edge, only the next row or column has a meaning.
  std::optional<GridKey> cellAt(GridKey place) const;

  bool operator==(const Topology&) const = default;

 private:
  GridKey wrapped(const GridKey& place) const;

  Edges edges_ = Edges::Infinite;
  int columns_ = 0;
  int rows_ = 0;
  Seams seams_;
};

}  // namespace life
