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
  // Nine squares of half the side that overlap by half, row by row.
  const std::array<Quad, 9> ninths{nw,
                                   {nw.ne, ne.nw, nw.se, ne.sw},
                                   ne,
                                   {nw.sw, nw.se, sw.nw, sw.ne},
                                   {nw.se, ne.sw, sw.ne, se.nw},
                                   {ne.sw, ne.se, se.nw, se.ne},
                                   sw,
                                   {sw.ne, se.nw, sw.se, se.sw},
                                   se};

  // The first half of a leap moves their centres on. A shorter step takes them as they are.
  std::array<NodeId, 9> first{quarters.nw, kEmpty,      quarters.ne, kEmpty,     kEmpty,
                              kEmpty,      quarters.sw, kEmpty,      quarters.se};
  std::array<NodeId, 9> centres{};
  if (exponent_ >= level - 2) {
    for (const size_t i : {1, 3, 4, 5, 7}) first[i] = store.join(ninths[i]);
    for (size_t i = 0; i < 9; ++i) centres[i] = future(first[i], level - 1);
    if (isInterrupted_) {
      keepUnfinished(first);
      return Branch::kUnknown;
    }
  } else {
    for (size_t i = 0; i < 9; ++i) centres[i] = store.centreOf(ninths[i]);
  }

  std::array<NodeId, 4> second{};
  for (size_t i = 0; i < 4; ++i) {
    const NodeId* corner = &centres[i + (i / 2)];
    second[i] = store.join({corner[0], corner[1], corner[3], corner[4]});
  }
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
