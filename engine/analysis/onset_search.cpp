#include "analysis/onset_search.hpp"

#include <algorithm>
#include <utility>

#include "analysis/displacement.hpp"

namespace life {

OnsetSearch::OnsetSearch(const Scene& start, Cycle cycle, BigInt generationInCycle)
    : cycle_(std::move(cycle)),
      startGeneration_(start.generation),
      base_(start),
      earliest_(start.generation),
      latest_(std::move(generationInCycle)) {}

std::optional<Verdict> OnsetSearch::run(const Budget& budget) {
  while (earliest_ != latest_) {
    if (!lookahead_) beginTrial();
    if (!trialCells_) {
      trialCells_ = cellsAt(trial_, budget);
    } else if (const std::optional<Pattern> later = cellsAt(trial_ + cycle_.period, budget)) {
      if (isDisplaced(*trialCells_, *later, cycle_.displacement, base_.topology)) {
        latest_ = trial_;
      } else {
        earliest_ = trial_ + 1;
        base_.cells = *trialCells_;
        base_.generation = trial_;
      }
      lookahead_.reset();
    }
    if (budget.isSpent()) return std::nullopt;
  }
  return verdictOn(cycle_, startGeneration_, latest_);
}

void OnsetSearch::beginTrial() {
  trial_ = earliest_ + std::min(stride_, (latest_ - earliest_) >> 1);
  stride_ = (stride_ << 1) + 1;
  trialCells_.reset();
  lookahead_ = makeUniverse(base_);
  lookaheadGeneration_ = base_.generation;
}

std::optional<Pattern> OnsetSearch::cellsAt(const BigInt& generation, const Budget& budget) {
  const Progress progress = lookahead_->advance(generation - lookaheadGeneration_, budget);
  if (progress.isOutOfMemory) throw base_.cells.store().memoryLimitError();
  lookaheadGeneration_ += progress.generations;
  return lookaheadGeneration_ == generation ? lookahead_->tryCells(budget) : std::nullopt;
}

}  // namespace life
