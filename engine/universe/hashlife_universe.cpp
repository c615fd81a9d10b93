#include "universe/hashlife_universe.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "tree/pattern_drawing.hpp"

namespace life {
namespace {

constexpr int kStepsAfterHalving = 8;

}  // namespace

HashLifeUniverse::HashLifeUniverse(const Scene& scene, size_t bytesElsewhere)
    : cells_(scene.cells),
      liveBits_(scene.rule->liveBits),
      recursion_(scene.rule),
      bytesElsewhere_(bytesElsewhere) {}

size_t HashLifeUniverse::mostBytes() const {
  // The rest is for a collection's own lists, and for what the allocator wastes.
  const size_t usable = cells_.store().memoryCap() / 16 * 15;
  return usable - std::min(usable, bytesElsewhere_);
}

double HashLifeUniverse::pace() const {
  const auto paceOf = [](const Timing& step) {
    return std::ldexp(1 / std::max(step.milliseconds, 1e-3), step.exponent);
  };
  if (period_ || cells_.isEmpty()) return std::numeric_limits<double>::infinity();
  if (!last_) return 0;
  return underWay_.milliseconds > 0 ? std::min(paceOf(*last_), paceOf(underWay_)) : paceOf(*last_);
}

Progress HashLifeUniverse::advance(const BigInt& generations, const Budget& budget) {
  NodeStore& store = cells_.store();
  BigInt left = generations;
  while (!cells_.isEmpty()) {
    if (period_) left = BigInt::divide(left, *period_).remainder;
    if (left.isZero()) break;
    const int exponent = nextExponent(left);
    if (!store.continueCollection(budget)) return {generations - left};
    if (std::exchange(isMakingRoom_, false) && store.bytes() > mostBytes() / 4 * 3) {
      if (!recoverFromFullStore(exponent)) return {generations - left, true};
    } else if (tryStep(exponent, budget)) {
      left -= BigInt::powerOfTwo(exponent);
    } else if (store.bytes() > mostBytes()) {
      store.beginCollection(NodeStore::Results::Keep);
      isMakingRoom_ = true;
    }
    if (budget.isSpent()) return {generations - left};
  }
  return {generations};
}

// The odd generations go first, while a growing pattern is still small.
int HashLifeUniverse::nextExponent(const BigInt& generationsLeft) const {
  int exponent = 0;
  while (exponent < exponent_ && !generationsLeft.bit(exponent)) ++exponent;
  return exponent;
}

bool HashLifeUniverse::tryStep(int exponent, const Budget& budget) {
  NodeStore& store = cells_.store();
  if (store.bytes() >= grantedBytes_) grantedBytes_ = store.fitCapToDevice();
  if (underWay_.exponent != exponent) underWay_ = {exponent};
  const double start = budget.now();
  const std::optional<Pattern> next =
      recursion_.step(cells_, exponent, budget, std::min(mostBytes(), grantedBytes_));
  underWay_.milliseconds += budget.now() - start;
  if (!next) return false;

  cells_ = *next;
  last_ = std::exchange(underWay_, {});
  hasDroppedResults_ = false;
  watchForRepeat(exponent);
  if (exponent == exponent_ && --stepsBeforeDoubling_ == 0) {
    ++exponent_;
    stepsBeforeDoubling_ = 1;
  }
  return true;
}

// Brent's method, counting in steps. Equal cells in one place have the same smallest root.
void HashLifeUniverse::watchForRepeat(int exponent) {
  if (period_) return;
  if (!mark_) {
    mark_ = Mark{cells_};
    return;
  }
  mark_->generationsSince += BigInt::powerOfTwo(exponent);
  if (cells_.root() == mark_->cells.root() && cells_.corner() == mark_->cells.corner()) {
    period_ = mark_->generationsSince;
    mark_.reset();
  } else if (++mark_->stepsSince == mark_->lifetime) {
    mark_ = Mark{cells_, mark_->lifetime * 2};
  }
}

void HashLifeUniverse::setCell(const Point& cell, State state) {
  cells_ = cells_.withCell(cell, state);
  mark_.reset();
  period_.reset();
}

// Returns false if there is nothing left to try.
bool HashLifeUniverse::recoverFromFullStore(int exponent) {
  // Until the step has failed on its own, the results of earlier ones may be what is in its way.
  // Halving for those would end at single generations in a deep tree, where a short step needs as
  // many nodes as a long one.
  if (hasDroppedResults_) {
    exponent_ = std::max(0, exponent - 1);
    stepsBeforeDoubling_ = kStepsAfterHalving;
  }
  const bool isHopeless = exponent == 0 && hasDroppedResults_;
  hasDroppedResults_ = !isHopeless;
  recursion_.forgetUnfinished();
  mark_.reset();
  cells_.store().beginCollection(NodeStore::Results::Drop);
  return !isHopeless;
}

void HashLifeUniverse::draw(Raster& raster) { life::draw(cells_, raster); }

}  // namespace life
