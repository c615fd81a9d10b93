#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "kernel/kernel.hpp"
#include "rules/rule.hpp"
#include "tree/pattern.hpp"
#include "universe/leaf_stepper.hpp"

namespace life {

// Gosper's HashLife: the future of a node's centre follows from the futures of nine overlapping
// nodes one level down, and each distinct node's is worked out only once.
//
// Its time goes in waiting for main memory, so it recurses on a batch of nodes of one level instead
// of on one node. Their look-ups do not depend on each other, and the waits overlap.
//
// The recursion can be interrupted anywhere. It then leaves the nodes that it was in the middle of
// in `unfinished_`, which keeps them and their results through a collection, so that the same call
// made again finds its way straight back.
class HashLifeRecursion {
 public:
  explicit HashLifeRecursion(const Rule& rule)
      : rule_(rule),
        kernel_(rule->twoState ? Kernel::forRule(*rule->twoState) : nullptr),
        leafStepper_(rule) {}

  // The cells 2^exponent generations on; nothing if first the budget ran out or the store grew past
  // `mostBytes`.
  std::optional<Pattern> step(const Pattern& cells, int exponent, const Budget& budget,
                              size_t mostBytes);
  void forgetUnfinished() { unfinished_.clear(); }

 private:
  static constexpr size_t kBatch = 32;

  // What a batch is waiting for the level below to work out.
  enum class Awaiting : uint8_t { Nothing, Ninths, Fourths };

  // The distinct nodes of one level whose futures are being worked out, and for each the nine and
  // then the four nodes one level down whose futures it needs.
  struct Batch {
    // The nodes that the level above has asked for and no batch has taken yet.
    std::span<const NodeId> wanted;
    Awaiting awaiting = Awaiting::Nothing;
    size_t size = 0;
    std::array<NodeId, kBatch> nodes;
    std::array<NodeId, 9 * kBatch> ninths;
    std::array<NodeId, 4 * kBatch> fourths;
  };

  // Room for work that does not last across a change of level.
  struct Scratch {
    std::array<Quad, 9 * kBatch> quads;
    std::array<Leaf, 9 * kBatch> leaves;
    std::array<NodeId, 9 * kBatch> ids;
  };

  bool isLeap(int level) const { return exponent_ >= level - 2; }
  NodeId futureOf(NodeId node, int level) const;
  // Returns false if it was interrupted.
  bool workOut(NodeId root, int rootLevel);
  void ask(std::span<const NodeId> nodes, int level);
  // Returns false if no wanted node is left whose future is unknown.
  bool fill(Batch& batch, int level) const;
  // Returns the nodes whose futures it needs next, or none once it has kept the batch's own.
  std::span<const NodeId> carryOn(Batch& batch, int level);
  bool mustStopAfter(const Batch& batch);
  // These leave what they find in the scratch's `ids`.
  void stepLeaves(const Batch& batch);
  void findLeapsOfNinths(const Batch& batch);
  void findCentresOfNinths(const Batch& batch, int level);
  void joinFuturesOfFourths(const Batch& batch, int level);

  void findNinths(Batch& batch);
  void joinFourths(Batch& batch);
  void keepFutures(const Batch& batch, int level);
  void keepUnfinished(int lowestLevel, int rootLevel);

  Rule rule_;
  // Null for a rule that needs `leafStepper_`.
  std::unique_ptr<const Kernel> kernel_;
  LeafStepper leafStepper_;
  std::vector<NodeStore::Root> unfinished_;
  // By level. They are the recursion's stack, since the host's has no room for a thousand levels.
  std::vector<Batch> batches_;
  std::unique_ptr<Scratch> scratch_ = std::make_unique<Scratch>();

  // These last for one call of `step`.
  NodeStore* store_ = nullptr;
  const Budget* budget_ = nullptr;
  size_t mostBytes_ = 0;
  int exponent_ = 0;
  size_t nodesSinceCheck_ = 0;
};

}  // namespace life
