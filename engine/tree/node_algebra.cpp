#include "tree/node_algebra.hpp"

#include <array>
#include <bit>
#include <unordered_map>

namespace life {
namespace {

// Remembers the results of one operation by up to four nodes that went into each.
class Memo {
 public:
  template <typename Compute>
  NodeId get(const Quad& inputs, const Compute& compute) {
    if (const auto known = results_.find(inputs); known != results_.end()) return known->second;
    const NodeId result = compute();
    results_.emplace(inputs, result);
    return result;
  }

 private:
  struct Hash {
    size_t operator()(const Quad& quad) const noexcept {
      return (quad.nw * 0x9E3779B1U) + (quad.ne * 0x85EBCA6BU) + (quad.sw * 0xC2B2AE35U) + quad.se;
    }
  };

  std::unordered_map<Quad, NodeId, Hash> results_;
};

// The branch whose quarters are `quarter(east, south)`.
template <typename Quarter>
NodeId joinEach(NodeStore& store, const Quarter& quarter) {
  std::array<NodeId, 4> parts{};
  for (unsigned i = 0; i < parts.size(); ++i) parts[i] = quarter((i & 1) != 0, (i & 2) != 0);
  return store.join(std::bit_cast<Quad>(parts));
}

struct Combiner {
  NodeStore& store;
  Combination combination;
  Memo memo = {};

  uint64_t ofWords(uint64_t a, uint64_t b) const {
    if (combination == Combination::Union) return a | b;
    return a & (combination == Combination::Intersection ? b : ~b);
  }

  NodeId of(NodeId a, NodeId b) {
    // Where the nodes are equal or one is empty, their ids combine just as their cells do.
    if (a == b || a == kEmpty || b == kEmpty) return static_cast<NodeId>(ofWords(a, b));
    if (NodeStore::isLeaf(a)) {
      Leaf::Words words = store.leaf(a).words();
      const Leaf::Words others = store.leaf(b).words();
      for (size_t i = 0; i < words.size(); ++i) words[i] = ofWords(words[i], others[i]);
      return store.makeLeaf(Leaf::fromWords(words));
    }
    return memo.get({a, b}, [&] {
      return joinEach(store, [&](bool east, bool south) {
        return of(store.quarters(a).at(east, south), store.quarters(b).at(east, south));
      });
    });
  }
};

struct Reflector {
  NodeStore& store;
  Mirror mirror;
  Memo memo = {};

  // The place in a square of side `last + 1` that (x, y) takes its content from.
  std::array<int, 2> source(int x, int y, int last) const {
    if (mirror == Mirror::Diagonal) return {y, x};
    return mirror == Mirror::LeftRight ? std::array{last - x, y} : std::array{x, last - y};
  }

  NodeId ofLeaf(const Leaf& leaf) const {
    Leaf image;
    for (int y = 0; y < kLeafSide; ++y) {
      for (int x = 0; x < kLeafSide; ++x) {
        const auto [fromX, fromY] = source(x, y, kLeafSide - 1);
        image.rows[y] |= ((leaf.rows[fromY] >> fromX) & 1U) << x;
      }
    }
    return store.makeLeaf(image);
  }

  NodeId of(NodeId node) {
    if (node == kEmpty) return kEmpty;
    return memo.get({node}, [&] {
      if (NodeStore::isLeaf(node)) return ofLeaf(store.leaf(node));
      return joinEach(store, [&](bool east, bool south) {
        const auto [fromX, fromY] = source(east ? 1 : 0, south ? 1 : 0, 1);
        return of(store.quarters(node).at(fromX != 0, fromY != 0));
      });
    });
  }
};

struct Windower {
  NodeStore& store;
  const Point& offset;
  // Up to this level the offset's bits are all zero, so the window is a node that exists.
  int alignedLevel;
  Memo memo = {};

  static int withinLeaf(const BigInt& distance) {
    int bits = 0;
    for (int i = 0; i < kLeafLevel; ++i) bits |= distance.bit(i) ? 1 << i : 0;
    return bits;
  }

  NodeId ofLeaves(const Quad& around) const {
    const int left = withinLeaf(offset.x);
    const int top = withinLeaf(offset.y);
    Leaf leaf;
    for (int y = 0; y < kLeafSide; ++y) {
      const bool south = top + y >= kLeafSide;
      const int row = (top + y) % kLeafSide;
      const uint32_t west = store.leaf(around.at(false, south)).rows[row];
      const uint32_t east = store.leaf(around.at(true, south)).rows[row];
      leaf.rows[y] = static_cast<uint16_t>((west | (east << kLeafSide)) >> left);
    }
    return store.makeLeaf(leaf);
  }

  NodeId of(const Quad& around, int level) {
    if (level <= alignedLevel || around == Quad{}) return around.nw;
    if (level == kLeafLevel) return ofLeaves(around);
    return memo.get(around, [&] {
      const auto part = [&](int x, int y) {
        return store.quarters(around.at(x >= 2, y >= 2)).at(x % 2 != 0, y % 2 != 0);
      };
      return joinEach(store, [&](bool east, bool south) {
        const int x = (offset.x.bit(level - 1) ? 1 : 0) + (east ? 1 : 0);
        const int y = (offset.y.bit(level - 1) ? 1 : 0) + (south ? 1 : 0);
        return of({part(x, y), part(x + 1, y), part(x, y + 1), part(x + 1, y + 1)}, level - 1);
      });
    });
  }
};

}  // namespace

NodeId fullNode(NodeStore& store, int level) {
  Leaf full;
  full.rows.fill(0xFFFF);
  NodeId node = store.makeLeaf(full);
  for (int i = kLeafLevel; i < level; ++i) node = store.join({node, node, node, node});
  return node;
}

NodeId combine(NodeStore& store, NodeId a, NodeId b, Combination combination) {
  return Combiner{store, combination}.of(a, b);
}

NodeId reflect(NodeStore& store, NodeId node, Mirror mirror) {
  return Reflector{store, mirror}.of(node);
}

NodeId window(NodeStore& store, const Quad& around, int level, const Point& offset) {
  int aligned = 0;
  while (aligned < level && !offset.x.bit(aligned) && !offset.y.bit(aligned)) ++aligned;
  return Windower{store, offset, aligned}.of(around, level);
}

}  // namespace life
