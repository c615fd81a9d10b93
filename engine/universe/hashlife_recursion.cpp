#include "universe/hashlife_recursion.hpp"

#include <algorithm>
#include <array>

namespace life {
namespace {

constexpr uint32_t kNodesBetweenChecks = 128;

// The same cells in a root so wide that none can leave its centre half in 2^exponent generations.
Pattern withRoomToGrow(const Pattern& cells, int exponent) {
  Pattern padded = cells.grown().grown();
  while (padded.level() < exponent + 3) padded = padded.grown();
  return padded;
}

}  // namespace

std::optional<Pattern> HashLifeRecursion::step(const Pattern& cells, int exponent,
                                               const Budget& budget, size_t mostBytes) {
  const Pattern padded = withRoomToGrow(cells, exponent);
  store_ = &cells.store();
  store_->keepResultsFor(rule_);
  budget_ = &budget;
  mostBytes_ = mostBytes;
  exponent_ = exponent;
  isInterrupted_ = false;
  unfinished_.clear();

  const NodeId centre = future(padded.root(), padded.level());
  if (centre == Branch::kUnknown) return std::nullopt;
  const BigInt quarter = BigInt::powerOfTwo(padded.level() - 2);
  return Pattern(*store_, centre, padded.level() - 1, padded.corner() + Point{quarter, quarter})
      .shrunk();
}

// The centre half of a node after 2^exponent_ generations, or after 2^(level - 2) if that is fewer.
// Unknown if the work was interrupted.
[[gnu::always_inline]] inline NodeId HashLifeRecursion::future(NodeId node, int level) {
  if (node == kEmpty) return kEmpty;
  Branch& branch = store_->branch(node);
  if (exponent_ >= level - 2) {
    if (branch.leap != Branch::kUnknown) return branch.leap;
  } else if (branch.step != Branch::kUnknown && std::cmp_equal(branch.stepExponent, exponent_)) {
    return branch.step;
  }
  return computeFuture(branch, level);
}

NodeId HashLifeRecursion::computeFuture(Branch& node, int level) {
  const NodeId result = level == kLeafLevel + 1 ? futureOfLeaves(node.quarters)
                                                : futureOfBranches(node.quarters, level);
  if (exponent_ >= level - 2) {
    node.leap = result;
  } else {
    node.step = result;
    node.stepExponent = exponent_;
  }
  return result;
}

[[gnu::always_inline]] inline NodeId HashLifeRecursion::futureOfLeaves(const Quad& leaves) {
  const NodeStore& store = *store_;
  return store_->makeLeaf({kernel_->stepSquares(
      store.leaf(leaves.nw).rows, store.leaf(leaves.ne).rows, store.leaf(leaves.sw).rows,
      store.leaf(leaves.se).rows, 1 << std::min(exponent_, kLeafLevel - 1))});
}

NodeId HashLifeRecursion::futureOfBranches(const Quad& quarters, int level) {
  if (isInterrupted_) return Branch::kUnknown;
  NodeStore& store = *store_;
  const Quad nw = store.quarters(quarters.nw);
  const Quad ne = store.quarters(quarters.ne);
  const Quad sw = store.quarters(quarters.sw);
  const Quad se = store.quarters(quarters.se);
  // With the quarters, these five make nine squares of half the side that overlap by half.
  const Quad north{nw.ne, ne.nw, nw.se, ne.sw};
  const Quad west{nw.sw, nw.se, sw.nw, sw.ne};
  const Quad middle{nw.se, ne.sw, sw.ne, se.nw};
  const Quad east{ne.sw, ne.se, se.nw, se.ne};
  const Quad south{sw.ne, se.nw, sw.se, se.sw};

  // The first half of a leap moves their centres on. A shorter step takes them as they are.
  std::array<NodeId, 9> first{};
  std::array<NodeId, 9> centres{};
  if (exponent_ >= level - 2) {
    const auto [n, w, m, e, s] = store.joinAll(std::array{north, west, middle, east, south});
    first = {quarters.nw, n, quarters.ne, w, m, e, quarters.sw, s, quarters.se};
    for (size_t i = 0; i < 9; ++i) centres[i] = future(first[i], level - 1);
    if (isInterrupted_) {
      keepUnfinished(first);
      return Branch::kUnknown;
    }
  } else {
    const std::array ninths{nw, north, ne, west, middle, east, sw, south, se};
    for (size_t i = 0; i < 9; ++i) centres[i] = store.centreOf(ninths[i]);
  }

  const auto around = [&](size_t i) {
    return Quad{centres[i], centres[i + 1], centres[i + 3], centres[i + 4]};
  };
  const auto second = store.joinAll(std::array{around(0), around(1), around(3), around(4)});
  std::array<NodeId, 4> results{};
  for (size_t i = 0; i < 4; ++i) results[i] = future(second[i], level - 1);
  if (isInterrupted_) {
    keepUnfinished(first);
    keepUnfinished(second);
    return Branch::kUnknown;
  }

  // Checking only after finished work makes sure that every call gets somewhere.
  if (++computed_ % kNodesBetweenChecks == 0) {
    isInterrupted_ = store.bytes() > mostBytes_ || budget_->isSpent();
  }
  return store.join({results[0], results[1], results[2], results[3]});
}

void HashLifeRecursion::keepUnfinished(std::span<const NodeId> nodes) {
  for (const NodeId node : nodes) unfinished_.emplace_back(*store_, node);
}

}  // namespace life
