#include "core/topology.hpp"

#include <algorithm>
#include <string>

#include "core/joined.hpp"
#include "core/limits.hpp"
#include "core/plural.hpp"

namespace life {
namespace {

constexpr int64_t kStripLength = int64_t{1} << 55;

// -1 before a side's cells, 1 after them, and 0 among them.
int sideOf(int64_t place, int cells) {
  return cells == 0 ? 0 : static_cast<int>(place >= cells) - static_cast<int>(place < 0);
}

}  // namespace

Topology Topology::board(Edges edges, const BigInt& columns, const BigInt& rows, Place place) {
  const auto refuse = [&](const std::string& reason) {
    return Error(joined({"a board of ", counted(rows, "row"), " and ", counted(columns, "column"),
                         " ", reason}),
                 place);
  };
  if (columns < 1 || rows < 1) throw refuse("has no cells; each side must be at least 1");
  if (columns > limits::kBoardSide || rows > limits::kBoardSide) {
    throw refuse("is past the limit of 32,768 cells a side");
  }
  if (columns * rows > limits::kBoardCells) {
    throw refuse("is past the limit of 2^28 (268,435,456) cells");
  }
  if (edges == Edges::Sphere && columns != rows) throw refuse("is not square, as a sphere must be");
  Topology topology;
  topology.edges_ = edges;
  topology.columns_ = static_cast<int>(columns.clamped(1, limits::kBoardSide));
  topology.rows_ = static_cast<int>(rows.clamped(1, limits::kBoardSide));
  return topology;
}

Topology Topology::grid(Edges edges, const BigInt& columns, const BigInt& rows, Seams seams) {
  if (columns.isZero() || rows.isZero()) {
    if (edges > Edges::Infinite || seams != Seams{}) {
      throw Error("a grid with an endless side cannot be twisted or shifted");
    }
    if (columns == rows) return {};
    Topology strip = board(edges, std::max<BigInt>(columns, 1), std::max<BigInt>(rows, 1));
    (columns.isZero() ? strip.columns_ : strip.rows_) = 0;
    return strip;
  }
  Topology topology = board(edges, columns, rows);
  if (edges == Edges::Wrap) {
    topology.seams_ = {seams.shiftAcross % topology.columns_, seams.shiftDown % topology.rows_};
  } else if (edges == Edges::Klein) {
    // As in Golly: only a reversed edge of even length shifts, and any shift there is one of 1.
    const int shift = seams.twistsSides ? seams.shiftDown : seams.shiftAcross;
    const int length = seams.twistsSides ? topology.rows_ : topology.columns_;
    const int kept = shift % length != 0 && length % 2 == 0 ? 1 : 0;
    topology.seams_ = seams.twistsSides ? Seams{0, kept, true} : Seams{kept, 0, false};
  }
  return topology;
}

std::optional<Box> Topology::box() const { return isBounded() ? region() : std::nullopt; }

std::optional<Box> Topology::region() const {
  if (isPlane()) return std::nullopt;
  const int64_t width = columns_ == 0 ? kStripLength : columns_;
  const int64_t height = rows_ == 0 ? kStripLength : rows_;
  return Box{-(width / 2), -(height / 2), width, height};
}

Area Topology::extent() const {
  constexpr int64_t kEndless = int64_t{1} << 62;
  return {columns_ == 0 ? -kEndless : 0, rows_ == 0 ? -kEndless : 0,
          columns_ == 0 ? kEndless : columns_, rows_ == 0 ? kEndless : rows_};
}

bool Topology::contains(const GridKey& place) const {
  return sideOf(place.x, columns_) == 0 && sideOf(place.y, rows_) == 0;
}

GridKey Topology::wrapped(const GridKey& place) const {
  const auto within = [](int64_t value, int side) {
    return side == 0 ? value : ((value % side) + side) % side;
  };
  return {within(place.x, columns_), within(place.y, rows_)};
}

std::optional<GridKey> Topology::cellAt(GridKey place) const {
  const auto [x, y] = place;
  const int across = sideOf(x, columns_);
  const int down = sideOf(y, rows_);
  if (across == 0 && down == 0) return place;
  if (edges_ == Edges::Dead) return std::nullopt;
  if (edges_ == Edges::Wrap) {
    return wrapped({x + (down * seams_.shiftAcross), y + (across * seams_.shiftDown)});
  }
  const GridKey nearest{std::clamp<int64_t>(x, 0, columns_ - 1),
                        std::clamp<int64_t>(y, 0, rows_ - 1)};
  // A corner of these is its own neighbour.
  if (edges_ != Edges::Klein && across != 0 && down != 0) return nearest;
  if (edges_ == Edges::Sphere) return GridKey{nearest.y, nearest.x};
  const bool isCross = edges_ == Edges::Cross;
  if (down != 0 && (isCross || !seams_.twistsSides)) {
    place.x = columns_ - 1 - x - seams_.shiftAcross;
  }
  if (across != 0 && (isCross || seams_.twistsSides)) place.y = rows_ - 1 - y - seams_.shiftDown;
  return wrapped(place);
}

}  // namespace life
