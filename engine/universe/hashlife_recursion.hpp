#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "core/rule.hpp"
#include "kernel/kernel.hpp"
#include "tree/pattern.hpp"

namespace life {

// Gosper's HashLife: the future of a node's centre follows from the futures of nine overlapping
// nodes one level down, and each distinct node's is worked out only once.
//
// The recursion can be interrupted anywhere. It then leaves the nodes that it was in the middle of
// in `unfinished_`, which keeps them and their results through a collection, so that the same call
// made again finds its way straight back.
class HashLifeRecursion {
 public:
  explicit HashLifeRecursion(const Rule& rule) : rule_(rule), kernel_(Kernel::forRule(rule)) {}

  // The cells 2^exponent generations on; nothing if first the budget ran out or the store grew past
  // `mostBytes`.
  std::optional<Pattern> step(const Pattern& cells, int exponent, const Budget& budget,
                              size_t mostBytes);
  void forgetUnfinished() { unfinished_.clear(); }

 private:
  NodeId future(NodeId node, int level);
  NodeId computeFuture(Branch& node, int level);
  NodeId futureOfLeaves(const Quad& leaves);
  NodeId futureOfBranches(const Quad& quarters, int level);
  void keepUnfinished(std::span<const NodeId> nodes);

  Rule rule_;
  std::unique_ptr<const Kernel> kernel_;
  std::vector<NodeStore::Root> unfinished_;

  // These last for one call of `step`.
  NodeStore* store_ = nullptr;
  const Budget* budget_ = nullptr;
  size_t mostBytes_ = 0;
  int exponent_ = 0;
  uint32_t computed_ = 0;
  bool isInterrupted_ = false;
};

}  // namespace life
