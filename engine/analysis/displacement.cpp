#include "analysis/displacement.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "tree/pattern_rows.hpp"

namespace life {
namespace {

// Only a pattern that repeats all round a torus has more, and its moves are alike.
constexpr size_t kMostShiftsPerAxis = 4;
// The search round a torus visits every cell, and cannot be interrupted.
constexpr int64_t kMostCellsOnTorus = int64_t{1} << 17;

// The number of live cells in each column, or each row, of a board.
using Profile = std::vector<int>;

struct Profiles {
  Profile columns;
  Profile rows;
};

Profiles profilesOf(const Pattern& cells, const Topology& board) {
  Profiles profiles{Profile(board.columns()), Profile(board.rows())};
  forEachRun(cells.movedBy(-board.box()->corner()),
             [&](const Point& start, int64_t length, State /*state*/) {
               const int64_t left = start.x.clamped(0, board.columns() - 1);
               for (int64_t x = left; x < left + length; ++x) ++profiles.columns[x];
               profiles.rows[start.y.clamped(0, board.rows() - 1)] += static_cast<int>(length);
             });
  return profiles;
}

// The shifts round one axis that make one profile into the other, shortest first.
std::vector<int> matchingShifts(const Profile& earlier, const Profile& later, int64_t furthest) {
  const auto side = static_cast<int>(earlier.size());
  // Starting from the fullest line, a wrong shift nearly always fails at once.
  const auto fullest = static_cast<int>(std::ranges::max_element(earlier) - earlier.begin());
  const auto matches = [&](int shift) {
    for (int line = fullest; line < fullest + side; ++line) {
      if (earlier[line % side] != later[(line + shift + side) % side]) return false;
    }
    return true;
  };
  std::vector<int> shifts;
  for (int distance = 0; distance <= furthest && 2 * distance < side; ++distance) {
    if (matches(distance)) shifts.push_back(distance);
    if (distance != 0 && matches(-distance)) shifts.push_back(-distance);
    if (shifts.size() >= kMostShiftsPerAxis) break;
  }
  return shifts;
}

std::optional<Point> findOnTorus(const Pattern& earlier, const Pattern& later, int64_t furthest,
                                 const Topology& torus) {
  if (earlier.population() > kMostCellsOnTorus) return std::nullopt;
  const Profiles before = profilesOf(earlier, torus);
  const Profiles after = profilesOf(later, torus);
  std::optional<Point> shortest;
  int leastSquare = 0;
  for (const int x : matchingShifts(before.columns, after.columns, furthest)) {
    for (const int y : matchingShifts(before.rows, after.rows, furthest)) {
      const int square = (x * x) + (y * y);
      if (shortest && square >= leastSquare) continue;
      if (!isDisplaced(earlier, later, {x, y}, torus)) continue;
      shortest = {x, y};
      leastSquare = square;
    }
  }
  return shortest;
}

}  // namespace

bool isDisplaced(const Pattern& earlier, const Pattern& later, const Point& displacement,
                 const Topology& topology) {
  if (earlier.population() != later.population()) return false;
  const Pattern moved = earlier.movedBy(displacement);
  if (!topology.isPlainTorus() || displacement == Point{}) return moved == later;

  // What has left by one side comes back by the other.
  const int across = displacement.x.isNegative() ? topology.columns() : -topology.columns();
  const int down = displacement.y.isNegative() ? topology.rows() : -topology.rows();
  Pattern wrapped(later.store());
  for (const int x : {0, across}) {
    for (const int y : {0, down}) wrapped = wrapped.with(moved.movedBy({x, y}));
  }
  return wrapped.within(*topology.box()) == later;
}

std::optional<Point> findDisplacement(const Pattern& earlier, const Pattern& later,
                                      int64_t furthest, const Topology& topology) {
  if (earlier == later) return Point{};
  if (earlier.population() != later.population()) return std::nullopt;
  if (topology.isPlainTorus()) return findOnTorus(earlier, later, furthest, topology);
  if (topology.isBounded()) return std::nullopt;
  Point displacement = later.bounds()->corner() - earlier.bounds()->corner();
  if (topology.columns() != 0) displacement.x = 0;
  if (topology.rows() != 0) displacement.y = 0;
  if (!isDisplaced(earlier, later, displacement, topology)) return std::nullopt;
  return displacement;
}

}  // namespace life
