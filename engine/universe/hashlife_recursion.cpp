#include "universe/hashlife_recursion.hpp"

#include <algorithm>
#include <utility>

namespace life {
namespace {

constexpr size_t kNodesBetweenChecks = 512;

// The same cells in a root so wide that none can leave its centre half in 2^exponent generations.
Pattern withRoomToGrow(const Pattern& cells, int exponent) {
  Pattern padded = cells.grown().grown();
  while (padded.level() < exponent + 3) padded = padded.grown();
  return padded;
}

// The quarters of nine squares of half the node's side that overlap by half, row by row.
[[gnu::always_inline]] inline std::array<Quad, 9> ninthsOf(const NodeStore& store, NodeId node) {
  const Quad& quarters = store.quarters(node);
  const Quad nw = store.quarters(quarters.nw);
  const Quad ne = store.quarters(quarters.ne);
  const Quad sw = store.quarters(quarters.sw);
  const Quad se = store.quarters(quarters.se);
  return {nw,
          {nw.ne, ne.nw, nw.se, ne.sw},
          ne,
          {nw.sw, nw.se, sw.nw, sw.ne},
          {nw.se, ne.sw, sw.ne, se.nw},
          {ne.sw, ne.se, se.nw, se.ne},
          sw,
          {sw.ne, se.nw, sw.se, se.sw},
          se};
}

Quad centreOfBranches(const NodeStore& store, const Quad& branches) {
  return {store.quarters(branches.nw).se, store.quarters(branches.ne).sw,
          store.quarters(branches.sw).ne, store.quarters(branches.se).nw};
}

Leaf centreOfLeaves(const NodeStore& store, const Quad& leaves) {
  const auto inner = [&](NodeId west, NodeId east, size_t word) {
    constexpr uint64_t kWestHalves = 0x00FF00FF00FF00FF;
    return ((store.leaf(west).words()[word] >> 8) & kWestHalves) |
           ((store.leaf(east).words()[word] & kWestHalves) << 8);
  };
  const auto [nw, ne, sw, se] = leaves;
  return Leaf::fromWords({inner(nw, ne, 2), inner(nw, ne, 3), inner(sw, se, 0), inner(sw, se, 1)});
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
  unfinished_.clear();
  const int level = padded.level();
  if (std::cmp_less_equal(batches_.size(), level)) batches_.resize(level + 1);

  if (!workOut(std::array{padded.root()}, level)) return std::nullopt;
  const BigInt quarter = BigInt::powerOfTwo(level - 2);
  return Pattern(*store_, futureOf(padded.root(), level), level - 1,
                 padded.corner() + Point{quarter, quarter})
      .shrunk();
}

// The centre half of a node after 2^exponent_ generations, or after 2^(level - 2) if that is fewer.
// Unknown until it has been worked out.
[[gnu::always_inline]] inline NodeId HashLifeRecursion::futureOf(NodeId node, int level) const {
  const Branch& branch = store_->branch(node);
  if (isLeap(level)) return branch.leap;
  const bool isForThisStep = std::cmp_equal(branch.stepExponent, exponent_) || node == kEmpty;
  return isForThisStep ? branch.step : Branch::kUnknown;
}

bool HashLifeRecursion::workOut(std::span<const NodeId> nodes, int level) {
  Batch& batch = batches_[level];
  batch.size = 0;
  for (const NodeId node : nodes) {
    if (futureOf(node, level) != Branch::kUnknown) continue;
    if (std::count(batch.nodes.begin(), batch.nodes.begin() + batch.size, node) != 0) continue;
    batch.nodes[batch.size++] = node;
    if (batch.size == kBatch && !finish(batch, level)) return false;
  }
  return batch.size == 0 || finish(batch, level);
}

bool HashLifeRecursion::finish(Batch& batch, int level) {
  if (level == kLeafLevel + 1) {
    stepLeaves(batch);
  } else {
    // The first half of a leap moves the ninths' centres on. A shorter step takes them as they are.
    const std::span ninths(batch.ninths.data(), isLeap(level) ? 9 * batch.size : 0);
    if (isLeap(level)) {
      findNinths(batch);
      if (!workOut(ninths, level - 1)) {
        keepUnfinished(ninths);
        return false;
      }
      for (size_t i = 0; i < ninths.size(); ++i) scratch_->ids[i] = store_->branch(ninths[i]).leap;
    } else {
      findCentresOfNinths(batch, level);
    }

    joinFourths(batch);
    const std::span fourths(batch.fourths.data(), 4 * batch.size);
    if (!workOut(fourths, level - 1)) {
      keepUnfinished(ninths);
      keepUnfinished(fourths);
      return false;
    }
    joinFuturesOfFourths(batch, level);
  }
  keepFutures(batch, level);

  // Checking only after finished work makes sure that every call gets somewhere.
  nodesSinceCheck_ += std::exchange(batch.size, 0);
  if (nodesSinceCheck_ < kNodesBetweenChecks) return true;
  nodesSinceCheck_ = 0;
  return store_->bytes() <= mostBytes_ && !budget_->isSpent();
}

void HashLifeRecursion::stepLeaves(const Batch& batch) {
  const NodeStore& store = *store_;
  const int generations = 1 << std::min(exponent_, kLeafLevel - 1);
  for (size_t i = 0; i < batch.size; ++i) {
    const auto [nw, ne, sw, se] = store.quarters(batch.nodes[i]);
    scratch_->leaves[i].rows =
        kernel_->stepSquares(store.leaf(nw).rows, store.leaf(ne).rows, store.leaf(sw).rows,
                             store.leaf(se).rows, generations);
  }
  store_->makeLeaves({scratch_->leaves.data(), batch.size}, scratch_->ids.data());
}

void HashLifeRecursion::findNinths(Batch& batch) {
  // The four in the corners are the node's own quarters, and need no look-up.
  Quad* quad = scratch_->quads.data();
  for (size_t i = 0; i < batch.size; ++i) {
    const std::array<Quad, 9> ninths = ninthsOf(*store_, batch.nodes[i]);
    for (const size_t place : {1, 3, 4, 5, 7}) *quad++ = ninths[place];
  }
  store_->joinAll({scratch_->quads.data(), quad}, scratch_->ids.data());
  for (size_t i = 0; i < batch.size; ++i) {
    const auto [nw, ne, sw, se] = store_->quarters(batch.nodes[i]);
    const NodeId* joined = &scratch_->ids[5 * i];
    const std::array ninths{nw, joined[0], ne, joined[1], joined[2], joined[3], sw, joined[4], se};
    std::ranges::copy(ninths, &batch.ninths[9 * i]);
  }
}

void HashLifeRecursion::findCentresOfNinths(const Batch& batch, int level) {
  const std::span quads(scratch_->quads.data(), 9 * batch.size);
  for (size_t i = 0; i < batch.size; ++i) {
    std::ranges::copy(ninthsOf(*store_, batch.nodes[i]), &quads[9 * i]);
  }
  if (level == kLeafLevel + 2) {
    for (size_t i = 0; i < quads.size(); ++i)
      scratch_->leaves[i] = centreOfLeaves(*store_, quads[i]);
    store_->makeLeaves({scratch_->leaves.data(), quads.size()}, scratch_->ids.data());
  } else {
    for (Quad& quad : quads) quad = centreOfBranches(*store_, quad);
    store_->joinAll(quads, scratch_->ids.data());
  }
}

// From the nine centres of each node, which are in the scratch's `ids`.
void HashLifeRecursion::joinFourths(Batch& batch) {
  Quad* quad = scratch_->quads.data();
  for (size_t i = 0; i < batch.size; ++i) {
    for (const size_t place : {0, 1, 3, 4}) {
      const NodeId* corner = &scratch_->ids[(9 * i) + place];
      *quad++ = {corner[0], corner[1], corner[3], corner[4]};
    }
  }
  store_->joinAll({scratch_->quads.data(), quad}, batch.fourths.data());
}

void HashLifeRecursion::joinFuturesOfFourths(const Batch& batch, int level) {
  for (size_t i = 0; i < batch.size; ++i) {
    const auto future = [&](size_t place) {
      return futureOf(batch.fourths[(4 * i) + place], level - 1);
    };
    scratch_->quads[i] = {future(0), future(1), future(2), future(3)};
  }
  store_->joinAll({scratch_->quads.data(), batch.size}, scratch_->ids.data());
}

// From the scratch's `ids`.
void HashLifeRecursion::keepFutures(const Batch& batch, int level) {
  for (size_t i = 0; i < batch.size; ++i) {
    Branch& branch = store_->branch(batch.nodes[i]);
    if (isLeap(level)) {
      branch.leap = scratch_->ids[i];
    } else {
      branch.step = scratch_->ids[i];
      branch.stepExponent = exponent_;
    }
  }
}

void HashLifeRecursion::keepUnfinished(std::span<const NodeId> nodes) {
  for (const NodeId node : nodes) unfinished_.emplace_back(*store_, node);
}

}  // namespace life
