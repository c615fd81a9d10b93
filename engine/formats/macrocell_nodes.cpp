#include "formats/macrocell_nodes.hpp"

#include <bit>
#include <functional>
#include <optional>
#include <string_view>

#include "tree/leaf_states.hpp"
#include "tree/quad_map.hpp"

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
      if (const uint32_t* number = nodeNumbers_.find({square.node})) return *number;
      return square.level == kLeafLevel ? std::optional(writeLeaf(square.node)) : std::nullopt;
    };
    const auto quarterOf = [this](const NodeAtLevel& square, bool east, bool south) {
      return NodeAtLevel{store_.quarters(square.node).at(east, south), square.level - 1};
    };
    return foldQuarters(root, known, quarterOf, std::bind_front(&NodeWriter::writeNode, this));
  }

 private:
  static constexpr size_t kNodesBetweenReports = 256;
  static constexpr size_t kMostBlocksRemembered = 1'500'000;

  int writeNode(const NodeAtLevel& square, const Quarters<int>& parts) {
    if (nodeNumbers_.size() % kNodesBetweenReports == 0) store_.monitor().report();
    nodeNumbers_.add({square.node}, writeLine(square.level, parts));
    return written_;
  }

  int writeLine(int level, const Quarters<int>& parts) {
    std::array<char, 64> line;
    char* const end = line.data() + line.size();
    char* start = end;
    const auto prepend = [&start](unsigned number, char after) {
      *--start = after;
      do {
        *--start = static_cast<char>('0' + (number % 10));
      } while ((number /= 10) != 0);
    };
    for (int i = 4; i >= 0; --i) prepend(i == 0 ? level : parts[i - 1], i == 4 ? '\n' : ' ');
    out_ << std::string_view(start, end);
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
    QuadMap& numbers = squareNumbers_[level - 1];
    const auto key = std::bit_cast<Quad>(parts);
    if (const uint32_t* number = numbers.find(key)) return static_cast<int>(*number);
    numbers.add(key, writeLine(level, parts));
    return written_;
  }

  int writeBlock(Block block) {
    if (block == 0) return 0;
    const Quad key{static_cast<uint32_t>(block), static_cast<uint32_t>(block >> 32)};
    if (const uint32_t* number = blockNumbers_.find(key)) return static_cast<int>(*number);
    std::array<char, (kBlockSide * (kBlockSide + 1)) + 1> line;
    char* end = line.data();
    for (; block != 0; block >>= kBlockSide) {
      for (Block row = block & 0xFF; row != 0; row >>= 1) *end++ = (row & 1) != 0 ? '*' : '.';
      *end++ = '$';
    }
    *end++ = '\n';
    out_ << std::string_view(line.data(), end);
    // Chaos has too many to remember, and a block that is written twice is still right.
    if (blockNumbers_.size() == kMostBlocksRemembered) blockNumbers_ = {};
    blockNumbers_.add(key, ++written_);
    return written_;
  }

  NodeStore& store_;
  Leaves leaves_;
  Writing& out_;
  QuadMap nodeNumbers_;
  QuadMap blockNumbers_;
  std::array<QuadMap, kBlockLevel> squareNumbers_;
  int written_ = 0;
};

}  // namespace

void writeNodes(NodeStore& store, const NodeAtLevel& root, Leaves leaves, Writing& out) {
  NodeWriter(store, leaves, out).writeTree(root);
}

}  // namespace life::macrocell
