#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/cell_view.hpp"
#include "core/geometry.hpp"
#include "text/scanner.hpp"
#include "tree/pattern_builder.hpp"

namespace life {

// Builds a file's cells in reading order, from left to right and row by row, starting at
// (0, 0). It throws an Error, at the scanner's place, once the file has listed too many live cells.
//
// One that has used more memory than its allowance forgets its cells and from then
// on only counts. A fault late in a large file is thus found before the file's cells are built.
//
// The nodes line up with those of a macrocell file, so saving one need not cut each of them anew.
class CellBuilder {
 public:
  CellBuilder(NodeStore& store, const Scanner& scanner, size_t allowanceBytes)
      : scanner_(&scanner), store_(&store), builder_(store), allowanceBytes_(allowanceBytes) {}

  // Also sets the column at which further rows start.
  void moveTo(const Point& cell);
  void moveRight(const BigInt& columns);
  void startRow(const BigInt& rowsDown = 1);

  // Bit i of `cells` is the i-th of the next `width` cells.
  void draw(uint64_t cells, int width);
  void drawRun(const BigInt& length, State state = 1);
  // Cells from a place within the builder's reach, wherever the position is.
  void drawAt(const GridKey& start, uint64_t cells);

  // For a reader that makes nodes itself: counts their memory against the allowance.
  void spend(size_t bytes);
  bool isOnlyCounting() const { return !builder_; }
  bool hasLiveCells() const { return liveCells_ != 0; }

  // Nothing once the builder only counts.
  std::optional<Pattern> pattern() const;

 private:
  // The row that is the pattern builders' row 0.
  static constexpr int64_t kGridTop = 1;

  void count(int64_t liveCells);

  const Scanner* scanner_;
  NodeStore* store_;
  // For the lowest binary digit of the states, and for as many more as have been needed.
  std::optional<PatternBuilder> builder_;
  std::vector<PatternBuilder> higherDigits_;
  size_t allowanceBytes_;
  int64_t liveCells_ = 0;
  Point position_{0, -kGridTop};
  BigInt margin_;
};

}  // namespace life
