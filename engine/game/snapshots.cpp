#include "game/snapshots.hpp"

#include <algorithm>
#include <climits>
#include <utility>

namespace life {
namespace {

constexpr size_t kMostSnapshots = 64;

}  // namespace

Snapshots::Snapshots(Snapshot first) { snapshots_.push_back(std::move(first)); }

const Snapshot& Snapshots::latestUpTo(const BigInt& generation) const {
  return *(std::ranges::upper_bound(snapshots_, generation, {}, &Snapshot::generation) - 1);
}

bool Snapshots::add(const Snapshot& snapshot) {
  const size_t mostBytes = snapshot.cells.store().memoryCap() / 8;
  if (snapshot.bytes > mostBytes) return false;
  if (latestUpTo(snapshot.generation).generation == snapshot.generation) return true;
  while (snapshots_.size() >= kMostSnapshots || bytes_ + snapshot.bytes > mostBytes) {
    dropLeastUseful(snapshot.generation);
  }
  bytes_ += snapshot.bytes;
  snapshots_.insert(
      std::ranges::upper_bound(snapshots_, snapshot.generation, {}, &Snapshot::generation),
      snapshot);
  return true;
}

bool Snapshots::dropAllButFirst() {
  const bool hadMore = snapshots_.size() > 1;
  snapshots_.erase(snapshots_.begin() + 1, snapshots_.end());
  bytes_ = 0;
  return hadMore;
}

// Drops the one that leaves the smallest gap for its distance from the present.
void Snapshots::dropLeastUseful(const BigInt& present) {
  auto least = snapshots_.end();
  int leastWorth = INT_MAX;
  for (auto each = snapshots_.begin() + 1; each != snapshots_.end(); ++each) {
    const BigInt& after = each + 1 == snapshots_.end() ? present : each[1].generation;
    const int worth =
        (after - each[-1].generation).bitLength() - (present - each->generation).bitLength();
    if (worth < leastWorth) {
      leastWorth = worth;
      least = each;
    }
  }
  bytes_ -= least->bytes;
  snapshots_.erase(least);
}

}  // namespace life
