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
#include "tree/node_store.hpp"
#include "universe/leaf_stepper.hpp"
#include "universe/step_size.hpp"

namespace life {

// Gosper's HashLife: the future of a square's centre follows from the futures of nine overlapping
// squares one level down, its ninths, and then of four made from those, its fourths. The store
// remembers each. The longest step for a square of level n is its leap, of 2^(n-2) generations.
//
// It recurses on a batch of squares of one level instead of on one square. Their look-ups do not
// depend on each other, so the waits for main memory overlap.
//
// The host's stack has no room for a thousand levels, so the recursion is in `frames_`, and all its
// ids are in `stack_`. That has the root's future, and then for each frame the quarters of its
// squares, followed by the futures that its batch has asked for. A square that is done has its
// future in place of its first quarter. So the work can stop after any batch, and outlast a
// collection.
class HashLifeRecursion {
 public:
  // How many squares have been worked out.
  struct Effort {
    double squares = 0;
    // Those that went less far than they could have. A longer step has no more of them.
    double shortOfLeaps = 0;
  };

  HashLifeRecursion(NodeStore& store, const Rule& rule);

  // The centre half of a node, a step on that is no longer than its leap. Nothing if first the
  // budget ran out or the store grew past `mostBytes`; the same call made again then carries on.
  std::optional<NodeId> futureOf(NodeId root, int level, StepSize step, const Budget& budget,
                                 size_t mostBytes);
  void forgetUnfinished();
  // Of the latest step.
  const Effort& effort() const { return effort_; }

 private:
  static constexpr size_t kBatch = kMostAtOnce / 9;
  static constexpr int kSeenBits = 12;

  // What a batch is waiting for the level below to work out.
  enum class Awaiting : uint8_t { Nothing, Ninths, Fourths };

  // Squares of one level whose futures the frame above is waiting for.
  struct Frame {
    StepSize step;
    int level;
    // Where those that are not done lie in `stack_`. The first of them are the batch.
    size_t next;
    size_t end;
    size_t firstDelivery;
    size_t batchSize = 0;
    Awaiting awaiting = Awaiting::Nothing;
  };

  // A future to be copied within `stack_`, to the frame above, when its own frame is done.
  struct Delivery {
    size_t from;
    size_t to;
  };

  // Room for work that does not last across a change of level.
  struct Scratch {
    std::array<Quad, 9 * kBatch> squares;
    std::array<Leaf, 9 * kBatch> leaves;
    // By hash, which of a new frame's squares last had it.
    std::array<uint16_t, size_t{1} << kSeenBits> seen;
  };

  std::span<const Quad> batchOf(const Frame& frame) const;
  // Puts the futures of the scratch's squares at `futures` in the stack: those that are known at
  // once, and the others by a new frame.
  void ask(size_t count, int level, StepSize step, size_t futures);
  void carryOn();
  void leaveFrame();
  // These leave what they find in the scratch's squares.
  void findNinths(const Frame& frame);
  void findFourths(const Frame& frame);
  // These leave it in the place of the frame's futures.
  void stepLeaves(const Frame& frame);
  void findCentresOfNinths(const Frame& frame);
  void finishBatch(Frame& frame);

  NodeStore& store_;
  Rule rule_;
  // Null for a rule that needs `leafStepper_`.
  std::unique_ptr<const Kernel> kernel_;
  LeafStepper leafStepper_;
  std::unique_ptr<Scratch> scratch_ = std::make_unique<Scratch>();
  size_t mostInBatch_;

  std::vector<Frame> frames_;
  std::vector<NodeId> stack_;
  std::vector<Delivery> deliveries_;
  size_t deliveryCount_ = 0;
  // The root and the stack of a step that has been interrupted.
  NodeStore::Root unfinished_;
  Effort effort_;
};

}  // namespace life
