#include "core/topology.hpp"

#include <string>

#include "core/limits.hpp"
#include "core/plural.hpp"

namespace life {

Topology Topology::board(Edges edges, const BigInt& columns, const BigInt& rows, Place place) {
  const auto refuse = [&](const std::string& reason) {
    return Error(
        "a board of " + counted(rows, "row") + " and " + counted(columns, "column") + " " + reason,
        place);
  };
  if (columns < 1 || rows < 1) throw refuse("has no cells; each side must be at least 1");
  if (columns > limits::kBoardSide || rows > limits::kBoardSide) {
    throw refuse("is past the limit of 32,768 cells a side");
  }
  if (columns * rows > limits::kBoardCells) {
    throw refuse("is past the limit of 2^28 (268,435,456) cells");
  }
  Topology topology;
  topology.edges_ = edges;
  topology.columns_ = static_cast<int>(columns.clamped(1, limits::kBoardSide));
  topology.rows_ = static_cast<int>(rows.clamped(1, limits::kBoardSide));
  return topology;
}

std::optional<Box> Topology::box() const {
  if (!isBounded()) return std::nullopt;
  return Box{-(columns_ / 2), -(rows_ / 2), columns_, rows_};
}

}  // namespace life
