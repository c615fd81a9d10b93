#include "support/fixtures.hpp"

#include "tree/pattern_builder.hpp"
#include "tree/pattern_rows.hpp"

namespace life::test {

Cells picture(std::initializer_list<std::string_view> rows, Cell corner) {
  Cells cells;
  int64_t y = corner.second;
  for (const std::string_view row : rows) {
    int64_t x = corner.first;
    for (const char cell : row) {
      if (cell == '*') cells.emplace(x, y);
      ++x;
    }
    ++y;
  }
  return cells;
}

Cells soup(Dice& dice, Cell corner, int columns, int rows, int percent) {
  Cells cells;
  for (int x = 0; x < columns; ++x) {
    for (int y = 0; y < rows; ++y) {
      if (dice.chance(percent)) cells.emplace(corner.first + x, corner.second + y);
    }
  }
  return cells;
}

Cells soup(Dice& dice, const Topology& board, int percent) {
  return soup(dice, {-(board.columns() / 2), -(board.rows() / 2)}, board.columns(), board.rows(),
              percent);
}

Pattern patternOf(NodeStore& store, const Cells& cells) {
  PatternBuilder builder(store);
  for (const auto& [x, y] : cells) builder.addRow(x, y, 1);
  return builder.build();
}

Cells cellsOf(const Pattern& pattern) {
  Cells cells;
  forEachRun(pattern, [&](const Point& start, int64_t length, State /*state*/) {
    const int64_t x = start.x.clamped(INT64_MIN, INT64_MAX);
    const int64_t y = start.y.clamped(INT64_MIN, INT64_MAX);
    for (int64_t i = 0; i < length; ++i) cells.emplace(x + i, y);
  });
  return cells;
}

double tickingClock() {
  static double now = 0;
  return ++now;
}

}  // namespace life::test
