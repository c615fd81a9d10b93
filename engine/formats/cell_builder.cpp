#include "formats/cell_builder.hpp"

#include <algorithm>
#include <bit>

#include "core/limits.hpp"

namespace life {
namespace {

bool isWithinReach(const BigInt& coordinate) {
  return coordinate.bitLength() < std::countr_zero(uint64_t{PatternBuilder::kReach}) - 1;
}

int64_t narrowed(const BigInt& coordinate) {
  return coordinate.clamped(-PatternBuilder::kReach, PatternBuilder::kReach);
}

}  // namespace

void CellBuilder::moveTo(const Point& cell) {
  if (!builder_) return;
  position_ = {cell.x, cell.y - kGridTop};
  margin_ = cell.x;
}

void CellBuilder::moveRight(const BigInt& columns) {
  if (builder_) position_.x += columns;
}

void CellBuilder::startRow(const BigInt& rowsDown) {
  if (!builder_) return;
  position_.x = margin_;
  position_.y += rowsDown;
}

void CellBuilder::draw(uint64_t cells, int width) {
  count(std::popcount(cells));
  if (!builder_) return;
  if (isWithinReach(position_.x) && isWithinReach(position_.y)) {
    builder_->addRow(narrowed(position_.x), narrowed(position_.y), cells);
  } else {
    for (; cells != 0; cells &= cells - 1) {
      builder_->addRun(position_ + Point{std::countr_zero(cells), 0}, 1);
    }
  }
  position_.x += width;
}

void CellBuilder::drawRun(const BigInt& length, State state) {
  const int64_t cells = length.clamped(0, limits::kWrittenCells + 1);
  count(cells);
  if (!builder_) return;
  if (state % 2 == 1) builder_->addRun(position_, cells);
  for (size_t digit = 0; (state >>= 1) != 0; ++digit) {
    if (digit == higherDigits_.size()) higherDigits_.emplace_back(*store_);
    if (state % 2 == 0) continue;
    PatternBuilder& builder = higherDigits_[digit];
    const size_t before = builder.bytes();
    builder.addRun(position_, cells);
    allowanceBytes_ -= std::min(builder.bytes() - before, allowanceBytes_);
  }
  position_.x += length;
}

void CellBuilder::drawAt(const GridKey& start, uint64_t cells) {
  count(std::popcount(cells));
  if (builder_) builder_->addRow(start.x, start.y - kGridTop, cells);
}

std::optional<Pattern> CellBuilder::pattern() const {
  if (!builder_) return std::nullopt;
  Pattern cells = builder_->build();
  for (int state = 1; const PatternBuilder& builder : higherDigits_) {
    cells = cells.withBitsOf(builder.build().allInState(state *= 2));
  }
  return cells.movedBy({0, kGridTop});
}

void CellBuilder::count(int64_t liveCells) {
  liveCells_ += liveCells;
  if (liveCells_ > limits::kWrittenCells) {
    throw scanner_->error("the file lists more live cells than the limit of 2^28 (268,435,456)");
  }
  spend(0);
}

void CellBuilder::spend(size_t bytes) {
  allowanceBytes_ -= std::min(bytes, allowanceBytes_);
  if (builder_ && builder_->bytes() >= allowanceBytes_) builder_.reset();
}

}  // namespace life
