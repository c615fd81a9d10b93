#include "universe/hashlife_recursion.hpp"

#include <algorithm>
#include <utility>

namespace life {
namespace {

constexpr size_t kNodesBetweenChecks = 512;
constexpr size_t kSlownessWithoutKernel = 16;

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

  if (!workOut(padded.root(), level)) return std::nullopt;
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

// V8 swaps in a function's optimised code only for its next call, so the work is kept out of line
// from this long loop.
bool HashLifeRecursion::workOut(NodeId root, int rootLevel) {
  ask({&root, 1}, rootLevel);
  for (int level = rootLevel; level <= rootLevel;) {
    Batch& batch = batches_[level];
    if (batch.awaiting == Awaiting::Nothing && !fill(batch, level)) {
      ++level;
    } else if (const std::span needed = carryOn(batch, level); !needed.empty()) {
      ask(needed, --level);
    } else if (mustStopAfter(batch)) {
      keepUnfinished(level + 1, rootLevel);
      return false;
    }
  }
  return true;
}

void HashLifeRecursion::ask(std::span<const NodeId> nodes, int level) {
  batches_[level].wanted = nodes;
  batches_[level].awaiting = Awaiting::Nothing;
}

[[gnu::noinline]] bool HashLifeRecursion::fill(Batch& batch, int level) const {
  const std::span wanted = batch.wanted;
  size_t size = 0;
  size_t taken = 0;
  while (taken < wanted.size() && size < kBatch) {
    const NodeId node = wanted[taken++];
    if (futureOf(node, level) != Branch::kUnknown) continue;
    if (std::count(batch.nodes.begin(), batch.nodes.begin() + size, node) != 0) continue;
    batch.nodes[size++] = node;
  }
  batch.wanted = wanted.subspan(taken);
  batch.size = size;
  return size != 0;
}

[[gnu::noinline]] std::span<const NodeId> HashLifeRecursion::carryOn(Batch& batch, int level) {
  if (level == kLeafLevel + 1) {
    stepLeaves(batch);
  } else if (batch.awaiting == Awaiting::Fourths) {
    joinFuturesOfFourths(batch, level);
  } else if (batch.awaiting == Awaiting::Nothing && isLeap(level)) {
    findNinths(batch);
    batch.awaiting = Awaiting::Ninths;
    return {batch.ninths.data(), 9 * batch.size};
  } else {
    // The first half of a leap moves the ninths' centres on. A shorter step takes them as they are.
    if (isLeap(level)) {
      findLeapsOfNinths(batch);
    } else {
      findCentresOfNinths(batch, level);
    }
    joinFourths(batch);
    batch.awaiting = Awaiting::Fourths;
    return {batch.fourths.data(), 4 * batch.size};
  }
  keepFutures(batch, level);
  batch.awaiting = Awaiting::Nothing;
  return {};
}

// Checking only after finished work makes sure that every call gets somewhere.
bool HashLifeRecursion::mustStopAfter(const Batch& batch) {
  nodesSinceCheck_ += batch.size * (kernel_ ? 1 : kSlownessWithoutKernel);
  if (nodesSinceCheck_ < kNodesBetweenChecks) return false;
  nodesSinceCheck_ = 0;
  return store_->bytes() > mostBytes_ || budget_->isSpent();
}

void HashLifeRecursion::stepLeaves(const Batch& batch) {
  const NodeStore& store = *store_;
  const int generations = 1 << std::min(exponent_, kLeafLevel - 1);
  if (!kernel_) {
    for (size_t i = 0; i < batch.size; ++i) {
      scratch_->ids[i] =
          leafStepper_.middleAfter(*store_, store.quarters(batch.nodes[i]), generations);
    }
    return;
  }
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

void HashLifeRecursion::findLeapsOfNinths(const Batch& batch) {
  NodeId* id = scratch_->ids.data();
  for (const NodeId ninth : std::span(batch.ninths.data(), 9 * batch.size)) {
    *id++ = store_->branch(ninth).leap;
  }
}

void HashLifeRecursion::findCentresOfNinths(const Batch& batch, int level) {
  const std::span quads(scratch_->quads.data(), 9 * batch.size);
  for (size_t i = 0; i < batch.size; ++i) {
    std::ranges::copy(ninthsOf(*store_, batch.nodes[i]), &quads[9 * i]);
  }
  if (level == kLeafLevel + 2 && !kernel_) {
    for (size_t i = 0; i < quads.size(); ++i) {
      scratch_->ids[i] = leafStepper_.middleAfter(*store_, quads[i], 0);
    }
  } else if (level == kLeafLevel + 2) {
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

void HashLifeRecursion::keepUnfinished(int lowestLevel, int rootLevel) {
  const auto keep = [this](const NodeId* nodes, size_t count) {
    for (const NodeId node : std::span(nodes, count)) unfinished_.emplace_back(*store_, node);
  };
  for (int level = lowestLevel; level <= rootLevel; ++level) {
    const Batch& batch = batches_[level];
    if (isLeap(level)) keep(batch.ninths.data(), 9 * batch.size);
    if (batch.awaiting == Awaiting::Fourths) keep(batch.fourths.data(), 4 * batch.size);
  }
}

}  // namespace life
