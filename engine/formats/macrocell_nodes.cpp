#include "formats/macrocell_nodes.hpp"

#include <bit>
#include <functional>
#include <optional>
#include <string>
#include <unordered_map>

#include "tree/leaf_states.hpp"

namespace life::macrocell {
namespace {

Block blockOf(const Leaf& leaf, int quarter) {
  std::array<uint8_t, kBlockSide> rows{};
  for (int y = 0; y < kBlockSide; ++y) {
    rows[y] = static_cast<uint8_t>(leaf.rows[y + (quarter / 2 * kBlockSide)] >>
                                   (quarter % 2 * kBlockSide));
  }
  return std::bit_cast<Block>(rows);
}

// Each function returns its node's number in the file.
class NodeWriter {
 public:
  NodeWriter(NodeStore& store, Leaves leaves, Writing& out)
      : store_(store), leaves_(leaves), out_(out) {}

  int writeTree(const NodeAtLevel& root) {
    const auto known = [this](const NodeAtLevel& square) -> std::optional<int> {
      if (square.node == kEmpty) return 0;
      if (const auto entry = nodeNumbers_.find(square.node); entry != nodeNumbers_.end()) {
        return entry->second;
      }
      return square.level == kLeafLevel ? std::optional(writeLeaf(square.node)) : std::nullopt;
    };
    const auto quarterOf = [this](const NodeAtLevel& square, bool east, bool south) {
      return NodeAtLevel{store_.quarters(square.node).at(east, south), square.level - 1};
    };
    return foldQuarters(root, known, quarterOf, std::bind_front(&NodeWriter::writeNode, this));
  }

 private:
  static constexpr size_t kNodesBetweenReports = 256;
  static constexpr size_t kMostBlocksRemembered = size_t{1} << 21;

  int writeNode(const NodeAtLevel& square, const Quarters<int>& parts) {
    if (nodeNumbers_.size() % kNodesBetweenReports == 0) store_.monitor().report();
    return nodeNumbers_[square.node] = writeLine(square.level, parts);
  }

  int writeLine(int level, const Quarters<int>& parts) {
    out_ << level;
    for (const int part : parts) out_ << " " << part;
    out_ << "\n";
    return ++written_;
  }

  int writeLeaf(NodeId leaf) {
    Quarters<int> parts{};
    if (leaves_ == Leaves::States) {
      parts = writeQuarters(LeafStates(store_, leaf).view(), kLeafLevel);
    } else {
      for (int i = 0; i < 4; ++i) parts[i] = writeBlock(blockOf(store_.leaf(leaf), i));
    }
    return writeNode({leaf, kLeafLevel}, parts);
  }

  // A quarter of level 0 is a cell, and stands as its state.
  Quarters<int> writeQuarters(CellView cells, int level) {
    const int half = 1 << (level - 1);
    Quarters<int> parts{};
    for (int i = 0; i < 4; ++i) {
      const CellView quarter = cells.from(i % 2 * half, i / 2 * half);
      parts[i] = level == 1 ? quarter.at(0, 0) : writeSquare(quarter, level - 1);
    }
    return parts;
  }

  int writeSquare(CellView cells, int level) {
    const Quarters<int> parts = writeQuarters(cells, level);
    if (parts == Quarters<int>{}) return 0;
    // Each pair of quarters gets a number too, so that two of those make a key.
    const auto [nw, ne, sw, se] = parts;
    int& number = squareNumbers_[level - 1][keyOf(pairNumber(nw, ne), pairNumber(sw, se))];
    if (number == 0) number = writeLine(level, parts);
    return number;
  }

  static uint64_t keyOf(uint64_t first, uint64_t second) { return (first << 32) | second; }

  int pairNumber(int west, int east) {
    int& number = pairNumbers_[keyOf(west, east)];
    if (number == 0) number = static_cast<int>(pairNumbers_.size());
    return number;
  }

  int writeBlock(Block block) {
    if (block == 0) return 0;
    // Chaos has too many to remember, and a block that is written twice is still right.
    if (blockNumbers_.size() == kMostBlocksRemembered) blockNumbers_.clear();
    int& number = blockNumbers_[block];
    if (number != 0) return number;
    std::string line;
    for (; block != 0; block >>= kBlockSide) {
      for (Block row = block & 0xFF; row != 0; row >>= 1) line += (row & 1) != 0 ? '*' : '.';
      line += '$';
    }
    out_ << line << "\n";
    return number = ++written_;
  }

  NodeStore& store_;
  Leaves leaves_;
  Writing& out_;
  std::unordered_map<uint64_t, int> nodeNumbers_;
  std::unordered_map<Block, int> blockNumbers_;
  std::array<std::unordered_map<uint64_t, int>, kBlockLevel> squareNumbers_;
  std::unordered_map<uint64_t, int> pairNumbers_;
  int written_ = 0;
};

}  // namespace

void writeNodes(NodeStore& store, const NodeAtLevel& root, Leaves leaves, Writing& out) {
  NodeWriter(store, leaves, out).writeTree(root);
}

}  // namespace life::macrocell
