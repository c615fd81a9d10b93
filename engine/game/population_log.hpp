#pragma once

#include <vector>

#include "core/big_int.hpp"

namespace life {

struct PopulationSample {
  BigInt generation;
  BigInt population;
};

// The first and last generations that were seen in one stretch of a timeline, and the least and
// greatest populations among all that were seen there.
struct PopulationColumn {
  BigInt first;
  BigInt last;
  BigInt least;
  BigInt greatest;
};

// The populations that have been seen along a timeline, in few enough columns to draw.
//
// The timeline is cut into at most 256 stretches of one length, a power of two that doubles as the
// timeline grows. There is a column, in order, for each stretch in which something was seen. No
// generation up to `countedUpTo` was missed, so a column that ends by then has the true least and
// greatest of its generations. A later one says nothing of those that were skipped.
class PopulationLog {
 public:
  explicit PopulationLog(const PopulationSample& start);

  // In any order, and any number of times, but not from before the start.
  void add(const PopulationSample& sample);

  const std::vector<PopulationColumn>& columns() const { return columns_; }
  const BigInt& countedUpTo() const { return countedUpTo_; }
  BigInt generationsUncounted() const { return columns_.back().last - countedUpTo_; }
  // The earliest of the greatest that were seen.
  const PopulationSample& mostSeen() const { return mostSeen_; }

 private:
  BigInt stretchOf(const PopulationColumn& column) const;
  void mergeColumns();

  std::vector<PopulationColumn> columns_;
  int stretchBits_ = 0;
  BigInt countedUpTo_;
  PopulationSample mostSeen_;
};

}  // namespace life
