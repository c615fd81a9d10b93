#include "universe/tiled_universe.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

#include "tree/pattern_drawing.hpp"

namespace life {
namespace {

constexpr int64_t kReach = int64_t{1} << (TileImport::kReachLevel + 2);

// The cells in a root that is within reach of a board's corner, wherever they were before.
Pattern nearBoard(const Pattern& cells, const Box& board) {
  const Point offset = cells.corner() - board.corner();
  const int reach = std::max({cells.level(), offset.x.bitLength(), offset.y.bitLength()});
  if (reach <= TileImport::kReachLevel) return cells;
  constexpr int kBoardLevel = std::bit_width(unsigned{limits::kBoardSide - 1});
  return {cells.store(), cells.squareAt(board.corner(), kBoardLevel), kBoardLevel, board.corner()};
}

}  // namespace

TiledUniverse::TiledUniverse(const Scene& scene)
    : store_(scene.cells.store()),
      tiles_(scene.rule, scene.topology, store_.cap()),
      pattern_(scene.cells) {
  if (const std::optional<Box> board = scene.topology.box()) {
    resetPoint_ = board->corner();
    import_.emplace(nearBoard(scene.cells, *board), resetPoint_);
    repeats_.emplace();
  } else {
    // Keeping the centre keeps the nodes' grid, so HashLife's results still apply afterwards.
    resetPoint_ = scene.cells.centre();
    import_.emplace(scene.cells, resetPoint_);
  }
}

bool TiledUniverse::canHold(const Pattern& cells) {
  return cells.level() <= TileImport::kReachLevel;
}

bool TiledUniverse::finishImport(const Budget& budget) {
  if (import_ && import_->run(tiles_, budget)) import_.reset();
  return !import_;
}

// The generations that remain when whole periods are left out.
BigInt TiledUniverse::skipRepeats(const BigInt& generations) const {
  const std::optional<int64_t> period = repeats_ ? repeats_->period() : std::nullopt;
  return period ? BigInt::divide(generations, *period).remainder : generations;
}

Progress TiledUniverse::advance(const BigInt& generations, const Budget& budget) {
  if (generations.isZero()) return {};
  if (!finishImport(budget)) return {0, tiles_.isFull()};
  const int longest = tiles_.longestStride();
  BigInt left = generations;
  while (!(left = skipRepeats(left)).isZero()) {
    const auto stride = static_cast<int>(left.clamped(1, longest));
    const TileStepper::Outcome outcome = tiles_.stride(stride, budget);
    if (outcome != TileStepper::Outcome::Done) {
      return {generations - left, outcome == TileStepper::Outcome::OutOfMemory};
    }
    pattern_.reset();
    export_.reset();
    left -= stride;
    if (repeats_) repeats_->observe(tiles_, stride);
  }
  return {generations};
}

bool TiledUniverse::canSet(const Point& cell) {
  const Point offset = cell - resetPoint_;
  return std::max(offset.x.bitLength(), offset.y.bitLength()) <= TileImport::kReachLevel &&
         finishImport(Budget::endless());
}

void TiledUniverse::setCell(const Point& cell, bool alive) {
  if (!canSet(cell)) throw store_.memoryLimitError();
  if (pattern_) pattern_ = pattern_->withCell(cell, alive);
  const Point offset = cell - resetPoint_;
  tiles_.setCell(offset.x.clamped(-kReach, kReach), offset.y.clamped(-kReach, kReach), alive);
  export_.reset();
  if (repeats_) repeats_.emplace();
}

std::optional<Pattern> TiledUniverse::tryCells(const Budget& budget) {
  if (pattern_) return pattern_;
  if (!export_) {
    // As nodes, the cells take less than they do as tiles.
    const size_t cap = store_.memoryCap();
    store_.beginCollectionIfOver(cap - std::min(cap, 2 * tileCount() * TileGrid::kBytesPerTile));
    export_.emplace(store_, tiles_);
  }
  if (!store_.continueCollection(budget)) return std::nullopt;
  if (const std::optional<Pattern> cells = export_->run(budget)) {
    pattern_ = cells->movedBy(resetPoint_);
    export_.reset();
  }
  return pattern_;
}

BigInt TiledUniverse::population() {
  return pattern_ ? pattern_->population() : BigInt(tiles_.population());
}

std::optional<Box> TiledUniverse::bounds() {
  if (pattern_) return pattern_->bounds();
  GridKey first{INT64_MAX, INT64_MAX};
  GridKey last{INT64_MIN, INT64_MIN};
  tiles_.grid().forEach([&](const Tile& tile) {
    const auto [x, y] = tiles_.grid().cornerOf(tile);
    if (x >= first.x && y >= first.y && x + kTileColumns <= last.x && y + kTileRows <= last.y)
      return;
    const TileRows& rows = tiles_.present(tile);
    const uint64_t columns = liveColumns(rows) >> kTileMargin;
    if (columns == 0) return;
    const auto isLive = [](uint64_t row) { return row != 0; };
    first.x = std::min(first.x, x + std::countr_zero(columns));
    last.x = std::max(last.x, x + 63 - std::countl_zero(columns));
    first.y = std::min(first.y, y + (std::ranges::find_if(rows, isLive) - rows.begin()));
    last.y =
        std::max(last.y, y + (rows.rend() - std::find_if(rows.rbegin(), rows.rend(), isLive)) - 1);
  });
  if (first.x > last.x) return std::nullopt;
  return Box{resetPoint_.x + first.x, resetPoint_.y + first.y, last.x - first.x + 1,
             last.y - first.y + 1};
}

void TiledUniverse::draw(Raster& raster) {
  const Viewport& view = raster.viewport();
  // A view wider than the tiles' coordinates is left to the tree.
  if (pattern_ || view.scale > TileImport::kReachLevel - 24) {
    life::draw(cells(), raster);
    return;
  }
  const Point corner = view.corner - resetPoint_;
  const GridKey first{corner.x.clamped(-kReach, kReach), corner.y.clamped(-kReach, kReach)};
  const GridKey last{first.x + (int64_t{view.columns} << view.scale) - 1,
                     first.y + (int64_t{view.rows} << view.scale) - 1};
  tiles_.grid().forEachWithin(first, last, [&](const Tile& tile) {
    const auto [x, y] = tiles_.grid().cornerOf(tile);
    raster.addRows(x - kTileMargin - first.x, y - first.y, tiles_.present(tile));
  });
}

}  // namespace life
