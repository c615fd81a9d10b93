#include "game/verdict_search.hpp"

#include <cstdint>

#include "core/error.hpp"

namespace life {
namespace {

// In CycleProbe's units. A probe is thorough each time the game has doubled its distance from the
// start, and quick in between, so that a long run is hardly slowed.
constexpr int64_t kThoroughWork = int64_t{1} << 23;
constexpr int64_t kQuickWork = int64_t{1} << 19;

}  // namespace

bool VerdictSearch::ponder(const Budget& budget, Universe& present, const BigInt& generation) {
  try {
    while (hasWork(generation)) {
      work(budget, present, generation);
      if (budget.isSpent()) break;
    }
  } catch (const Error&) {
    // Nobody asked for the verdict, so the game keeps what memory there is and hears no complaint.
    probe_.reset();
    onset_.reset();
    hasRunOutOfMemory_ = true;
  }
  return hasWork(generation);
}

bool VerdictSearch::hasWork(const BigInt& generation) const {
  if (verdict_ || hasRunOutOfMemory_) return false;
  return probe_ || onset_ || !searchedGeneration_ || generation > *searchedGeneration_;
}

void VerdictSearch::work(const Budget& budget, Universe& present, const BigInt& generation) {
  if (onset_) {
    verdict_ = onset_->run(budget);
    if (verdict_) onset_.reset();
  } else if (probe_) {
    if (!probe_->run(budget)) return;
    if (probe_->cycle()) onset_.emplace(start_, *probe_->cycle(), probe_->markGeneration());
    searchedGeneration_ = probe_->searchedGeneration();
    probe_.reset();
  } else if (!searchedGeneration_) {
    searchedGeneration_ = start_.generation;
    if (start_.cells.population() <= CycleProbe::kMostCells) {
      beginProbe(start_.cells, start_.generation);
    }
  } else if (present.population() > CycleProbe::kMostCells) {
    searchedGeneration_ = generation;
  } else if (const std::optional<Pattern> cells = present.tryCells(budget)) {
    beginProbe(*cells, generation);
  }
}

void VerdictSearch::beginProbe(const Pattern& cells, const BigInt& generation) {
  const BigInt distance = generation - start_.generation;
  const bool isThorough = distance >= thoroughDistance_ * 2;
  if (isThorough) thoroughDistance_ = distance;
  probe_.emplace(Scene{cells, start_.rule, start_.topology, generation},
                 isThorough ? kThoroughWork : kQuickWork);
}

}  // namespace life
