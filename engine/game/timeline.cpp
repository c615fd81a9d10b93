#include "game/timeline.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "universe/tile_grid.hpp"
#include "universe/tile_import.hpp"

namespace life {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();
constexpr double kLeastMillisecondsBetweenSnapshots = 30;
constexpr double kWorkPerSnapshotWork = 10;

}  // namespace

Timeline::Timeline(const Scene& start, bool keepsHistory, std::unique_ptr<Universe> present)
    : start_(start),
      keepsHistory_(keepsHistory),
      present_(std::move(present)),
      generation_(start.generation),
      furthest_(start.generation),
      snapshots_({start.generation, start.cells}),
      workUntilSnapshot_(keepsHistory ? kLeastMillisecondsBetweenSnapshots : kNever),
      bytesAtSnapshot_(start.cells.store().bytes()) {
  if (keepsHistory_) populations_.add({generation_, present_->population()});
}

Universe& Timeline::next() {
  if (next_ && nextGeneration_ == generation_ + 1) return *next_;
  if (!next_ || nextGeneration_ != generation_) next_ = makeUniverse(presentScene());
  nextGeneration_ = generation_;
  if (next_->advance(1, Budget::endless()).isOutOfMemory) {
    next_.reset();
    throw start_.cells.store().memoryLimitError();
  }
  nextGeneration_ += 1;
  return *next_;
}

size_t Timeline::bytesOutsideStore() const {
  return present_->bytesOutsideStore() + (next_ ? next_->bytesOutsideStore() : 0);
}

bool Timeline::seek(const BigInt& target, const Budget& budget) {
  const BigInt& goal = std::max(target, start_.generation);
  jumpToSnapshotNear(goal);
  while (generation_ != goal) {
    if (workUntilSnapshot_ > 0) {
      advanceTowards(goal, budget);
    } else {
      takeSnapshot(budget);
    }
    if (budget.isSpent()) break;
  }
  return generation_ == goal;
}

void Timeline::jumpToSnapshotNear(const BigInt& target) {
  const Snapshot& nearest = snapshots_.latestUpTo(target);
  if (generation_ > target || generation_ < nearest.generation) jumpTo(nearest);
}

void Timeline::resumeAt(const Snapshot& snapshot) {
  snapshots_.add(snapshot);
  jumpTo(snapshot);
  furthest_ = std::max(furthest_, generation_);
  populations_.add({generation_, present_->population()});
}

void Timeline::jumpTo(const Snapshot& snapshot) {
  present_ = makeUniverse(sceneOf(snapshot.cells, snapshot.generation));
  generation_ = snapshot.generation;
  workUntilSnapshot_ = keepsHistory_ ? kLeastMillisecondsBetweenSnapshots : kNever;
}

void Timeline::advanceTowards(const BigInt& target, const Budget& budget) {
  const double start = budget.now();
  Progress progress;
  try {
    progress = present_->advance(target - generation_, budget.slice(workUntilSnapshot_));
  } catch (...) {
    // How far the cells had got is lost, so they can no longer be shown as any generation.
    jumpTo(snapshots_.latestUpTo(generation_));
    throw;
  }
  workUntilSnapshot_ -= budget.now() - start;
  generation_ += progress.generations;
  furthest_ = std::max(furthest_, generation_);
  if (keepsHistory_) populations_.add({generation_, present_->population()});
  if (progress.isOutOfMemory && !freeMemory()) {
    throw Error("stopped at generation " + generation_.toString() + ": " +
                start_.cells.store().memoryLimitError().what());
  }
}

void Timeline::takeSnapshot(const Budget& budget) {
  const double start = budget.now();
  const std::optional<Pattern> cells = present_->tryCells(budget);
  workOnSnapshot_ += budget.now() - start;
  if (!cells) return;
  if (verdictSearch_) verdictSearch_->offer(*cells, generation_);

  // It cannot hold more than the store has gained since the last one, nor more than its own area.
  const size_t bytes = cells->store().bytes();
  const size_t gained = bytes > bytesAtSnapshot_ ? bytes - bytesAtSnapshot_ : bytes;
  constexpr size_t kMostTilesCounted = size_t{1} << 16;
  const size_t tiles = countTiles(*cells, kMostTilesCounted);
  const size_t estimate =
      tiles > kMostTilesCounted ? gained : std::min(gained, tiles * TileGrid::kBytesPerTile);
  const bool isKept = snapshots_.add({generation_, *cells, estimate});
  const double interval =
      std::max(kLeastMillisecondsBetweenSnapshots, workOnSnapshot_ * kWorkPerSnapshotWork);
  workUntilSnapshot_ = isKept ? interval : interval * kWorkPerSnapshotWork;
  workOnSnapshot_ = 0;
  bytesAtSnapshot_ = bytes;
}

// Gives up what only makes things quicker. Returns whether another try is worthwhile.
bool Timeline::freeMemory() {
  next_.reset();
  verdictSearch_.reset();
  workUntilSnapshot_ = kNever;
  return snapshots_.dropAllButFirst();
}

std::unique_ptr<Timeline> Timeline::branchByPainting(std::span<const Point> cells, bool alive) {
  const BigInt population = present_->population();
  const std::optional<Box> board = start_.topology.box();
  for (const Point& cell : cells) {
    if (!board || board->contains(cell)) present_->setCell(cell, alive);
  }
  if (present_->population() == population) return nullptr;
  const Scene painted = presentScene();
  return std::make_unique<Timeline>(painted, keepsHistory_, std::move(present_));
}

bool Timeline::searchVerdict(const Budget& budget) {
  if (!verdictSearch_) verdictSearch_ = std::make_unique<VerdictSearch>(start_);
  return verdictSearch_->run(budget, *present_, generation_);
}

std::optional<Verdict> Timeline::verdict() const {
  return verdictSearch_ ? verdictSearch_->verdict() : std::nullopt;
}

std::optional<SearchExtent> Timeline::searchExtent() const {
  return verdictSearch_ ? verdictSearch_->extent() : std::nullopt;
}

}  // namespace life
