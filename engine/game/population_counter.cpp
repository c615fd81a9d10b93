#include "game/population_counter.hpp"

#include "core/error.hpp"

namespace life {
namespace {

// After a first try, counting goes on only if its pace so far would finish in time.
constexpr double kFirstTryMilliseconds = 2000;
constexpr double kMostMillisecondsToFinish = 300'000;

// Tiles that grew on to their own limit would be handed to HashLife, and fill the game's store.
bool fits(size_t counterBytes, const NodeStore& store, size_t gameBytes) {
  const size_t cap = store.memoryCap();
  return counterBytes <= cap / 4 && store.bytes() + gameBytes + counterBytes <= cap;
}

}  // namespace

bool PopulationCounter::hasWork(const PopulationLog& log) const {
  const BigInt left = log.generationsUncounted();
  if (left.isZero() || hasRunOutOfMemory_) return false;
  if (millisecondsSpent_ < kFirstTryMilliseconds) return true;
  const double pace = static_cast<double>(generationsCounted_ + 1) / millisecondsSpent_;
  return left.toDouble() <= pace * kMostMillisecondsToFinish;
}

void PopulationCounter::run(PopulationLog& log, const Scene& start, const Snapshots& snapshots,
                            size_t gameBytes, const Budget& budget) {
  if (!hasWork(log)) return;
  const double startedAt = budget.now();
  NodeStore& store = start.cells.store();
  try {
    const Snapshot& nearest = snapshots.latestUpTo(log.countedUpTo());
    if (!universe_ || generation_ < nearest.generation) {
      universe_ = makeUniverse({nearest.cells, start.rule, start.topology, nearest.generation});
      generation_ = nearest.generation;
    }
    do {
      hasRunOutOfMemory_ = !countNext(log, budget) || !fits(bytesOutsideStore(), store, gameBytes);
    } while (hasWork(log) && !budget.isSpent());
  } catch (const Error&) {
    // The game keeps what memory there is, and the chart shows the rest as not known.
    hasRunOutOfMemory_ = true;
  }
  millisecondsSpent_ += budget.now() - startedAt;
  // One that has caught up keeps its place, as a running game will soon have skipped some more.
  const bool hasGivenUp = !hasWork(log) && !log.generationsUncounted().isZero();
  if (hasGivenUp || hasRunOutOfMemory_) release();
  // The step that did not fit has left its nodes in the store.
  if (hasRunOutOfMemory_ && !store.isCollecting()) store.beginCollection();
}

bool PopulationCounter::countNext(PopulationLog& log, const Budget& budget) {
  const BigInt next = log.countedUpTo() + 1;
  const Progress progress = universe_->advance(next - generation_, budget);
  generation_ += progress.generations;
  if (generation_ == next) {
    log.add({generation_, universe_->population()});
    ++generationsCounted_;
  }
  return !progress.isOutOfMemory;
}

}  // namespace life
