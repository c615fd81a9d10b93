#pragma once

#include <cstddef>
#include <vector>

#include "core/big_int.hpp"
#include "tree/pattern.hpp"

namespace life {

struct Snapshot {
  BigInt generation;
  Pattern cells;
  // An estimate of the memory that it alone keeps in use.
  size_t bytes = 0;
};

// The generations of a timeline that are kept, so that any other can be replayed from one. They are
// in order, and the first is never dropped. When there are too many or they take too much memory,
// those far from the newest thin out most, so that going a little way back stays quick.
class Snapshots {
 public:
  explicit Snapshots(Snapshot first);

  const Snapshot& latestUpTo(const BigInt& generation) const;
  // Returns false if it is too large to keep.
  bool add(const Snapshot& snapshot);
  // Returns whether there were any.
  bool dropAllButFirst();

 private:
  void dropLeastUseful(const BigInt& present);

  std::vector<Snapshot> snapshots_;
  size_t bytes_ = 0;
};

}  // namespace life
