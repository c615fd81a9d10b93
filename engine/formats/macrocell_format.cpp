// Macrocell: a quadtree, one distinct node a line, each after its children and the root last. Nodes
// go straight to and from the store, and are never expanded to cells.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/limits.hpp"
#include "formats/format.hpp"
#include "formats/grid_notation.hpp"
#include "text/characters.hpp"
#include "tree/tree_walk.hpp"

namespace life {
namespace {

// The file's leaves are 8 x 8, a quarter of the store's. Bit 8y + x of a Block is the cell (x, y).
using Block = uint64_t;
constexpr int kBlockLevel = 3;
constexpr int kBlockSide = 8;

constexpr const char* kPastLevelLimit = "the tree is deeper than the limit of 1,024 levels";

// Quarters go north-west, north-east, south-west, south-east.
template <typename Part>
using Quarters = std::array<Part, 4>;

// The root's south-east quarter starts at (0, 1).
Point rootCorner(int level) {
  const BigInt half = BigInt::powerOfTwo(level - 1);
  return {-half, 1 - half};
}

Leaf leafOf(const Quarters<Block>& blocks) {
  const auto rows = std::bit_cast<Quarters<std::array<uint8_t, kBlockSide>>>(blocks);
  Leaf leaf;
  for (int y = 0; y < kBlockSide; ++y) {
    leaf.rows[y] = rows[0][y] | (rows[1][y] << kBlockSide);
    leaf.rows[y + kBlockSide] = rows[2][y] | (rows[3][y] << kBlockSide);
  }
  return leaf;
}

Block blockOf(const Leaf& leaf, int quarter) {
  std::array<uint8_t, kBlockSide> rows{};
  for (int y = 0; y < kBlockSide; ++y) {
    rows[y] = static_cast<uint8_t>(leaf.rows[y + (quarter / 2 * kBlockSide)] >>
                                   (quarter % 2 * kBlockSide));
  }
  return std::bit_cast<Block>(rows);
}

bool isFirstLine(Scanner line) { return line.accept("[M2]"); }

Evidence recognise(Scanner text) {
  text.skipHashLines();
  return isFirstLine(text) ? Evidence::Signature : Evidence::None;
}

class Reader {
 public:
  explicit Reader(Reading& reading)
      : reading_(reading), text_(reading.text), store_(reading.document.scene.cells.store()) {}

  void read() {
    reading_.repeat([this] {
      readLine();
      return true;
    });
    if (levels_.empty() || reading_.builder.isOnlyCounting()) return;
    reading_.document.scene.cells = root();
    if (framesToCome_ > 0) {
      reading_.warn("some frames of the timeline are missing, so the file may be cut short");
    } else if (std::count(isUsed_.begin() + nodesInFrames_, isUsed_.end(), false) > 1) {
      reading_.warn("some nodes are no part of the last one, so the file may be cut short");
    }
  }

 private:
  void readLine() {
    if (text_.peek() == '#') {
      readHashLine();
    } else if (isDigit(text_.peek())) {
      readBranch();
    } else if (isOneOf(text_.peek(), ".*$")) {
      add(readBlock(), kBlockLevel);
    } else if (isFirstLine(text_)) {
      levels_.empty() ? text_.nextLine() : reading_.skipOtherPatterns(isFirstLine);
    } else {
      throw text_.expected(R"(a leaf of ".", "*" and "$", or a node's level)");
    }
  }

  // Golly saves a timeline as "#FRAMES count …", then each frame's nodes and "#FRAME index node",
  // then the nodes of the pattern itself.
  bool acceptTimelineLine() {
    Scanner line = text_;
    if (!line.accept("#FRAME")) return false;
    const bool isCount = line.accept("S");
    line.skipSpaces();
    if (!isDigit(line.peek())) return false;
    if (isCount) {
      framesToCome_ = line.readNatural("the number of frames").clamped(0, INT32_MAX);
    } else {
      --framesToCome_;
      nodesInFrames_ = std::ssize(levels_);
    }
    text_.nextLine();
    return true;
  }

  void readHashLine() {
    if (acceptTimelineLine()) return;
    const char kind = reading_.readHashKind();
    if (toLower(kind) == 'r') {
      reading_.readRule();
    } else if (toLower(kind) == 'g') {
      text_.skipSpaces();
      reading_.document.scene.generation = text_.readNatural("the generation's number");
      text_.expectLineEnd();
    } else {
      reading_.readHashRemark(kind);
    }
  }

  Block readBlock() {
    Block block = 0;
    int x = 0;
    int y = 0;
    size_t length = 0;
    for (const char c : text_.rest()) {
      // One test for both kinds of cell, because a soup's cells cannot be predicted.
      const bool isCell = (c | ('.' ^ '*')) == '.';
      if (!isCell && c != '$') break;
      if (y == kBlockSide || (isCell && x == kBlockSide)) {
        text_.advance(length);
        throw text_.error("a leaf has at most 8 rows of 8 cells");
      }
      if (isCell) {
        block |= static_cast<Block>(c == '*') << ((y * kBlockSide) + x++);
      } else {
        x = 0;
        ++y;
      }
      ++length;
    }
    text_.advance(length);
    text_.expectLineEnd();
    return block;
  }

  void readBranch() {
    const Scanner start = text_;
    const auto level = static_cast<int>(text_.readNatural("a level").clamped(0, INT32_MAX));
    if (level == 0) throw start.expected("a level of 1 or more");
    if (level > limits::kMacrocellLevels) throw start.error(kPastLevelLimit);
    Quarters<uint64_t> parts{};
    for (uint64_t& part : parts) {
      text_.skipSpaces();
      part = level == 1 ? readState() : readChild(level - 1);
    }
    text_.expectLineEnd();
    add(join(parts, level), level);
  }

  Block readState() {
    Scanner after = text_;
    const auto state = static_cast<int>(after.readNatural("four cells' states").clamped(0, 255));
    const bool alive = reading_.isLiveState(state);
    text_ = after;
    return alive ? 1 : 0;
  }

  uint64_t readChild(int level) {
    const Scanner start = text_;
    const BigInt number = text_.readNatural("the numbers of four nodes");
    if (number.isZero()) return 0;
    const auto index = static_cast<size_t>(number.clamped(1, INT32_MAX) - 1);
    if (index >= levels_.size()) {
      throw start.error("expected the number of an earlier node, at most " +
                        std::to_string(levels_.size()) + ", found " + number.toString());
    }
    if (levels_[index] != level) {
      throw start.error("expected a node of level " + std::to_string(level) + ", found node " +
                        number.toString() + " of level " + std::to_string(levels_[index]));
    }
    isUsed_[index] = true;
    return reading_.builder.isOnlyCounting() ? 0 : contents_[index];
  }

  uint64_t join(const Quarters<uint64_t>& parts, int level) {
    const auto [nw, ne, sw, se] = parts;
    if (level <= kBlockLevel) {
      const int half = 1 << (level - 1);
      return nw | (ne << half) | ((sw | (se << half)) << (half * kBlockSide));
    }
    if (level == kLeafLevel) return store_.makeLeaf(leafOf(parts));
    return store_.join({static_cast<NodeId>(nw), static_cast<NodeId>(ne), static_cast<NodeId>(sw),
                        static_cast<NodeId>(se)});
  }

  void add(uint64_t content, int level) {
    constexpr size_t kBytesPerNode = 32;
    reading_.builder.spend(kBytesPerNode);
    if (!reading_.builder.isOnlyCounting()) contents_.push_back(content);
    levels_.push_back(static_cast<int16_t>(level));
    isUsed_.push_back(false);
  }

  Pattern root() {
    const int level = levels_.back();
    const uint64_t node =
        level < kLeafLevel ? join({contents_.back()}, kLeafLevel) : contents_.back();
    return {store_, static_cast<NodeId>(node), std::max(level, kLeafLevel), rootCorner(level)};
  }

  Reading& reading_;
  Scanner& text_;
  NodeStore& store_;
  // An entry for each of the file's nodes. The content is a Block up to level 3, then a NodeId.
  // Once the builder only counts, contents are no longer kept and every node is read as empty.
  std::vector<uint64_t> contents_;
  std::vector<int16_t> levels_;
  std::vector<bool> isUsed_;
  ptrdiff_t nodesInFrames_ = 0;
  int64_t framesToCome_ = 0;
};

void read(Reading& reading) { Reader(reading).read(); }

// Writes each distinct node once. Each function returns its node's number in the file.
class NodeWriter {
 public:
  NodeWriter(NodeStore& store, Writing& out) : store_(store), out_(out) {}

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
    out_ << square.level;
    for (const int part : parts) out_ << " " << part;
    out_ << "\n";
    return nodeNumbers_[square.node] = ++written_;
  }

  int writeLeaf(NodeId leaf) {
    Quarters<int> parts{};
    for (int i = 0; i < 4; ++i) parts[i] = writeBlock(blockOf(store_.leaf(leaf), i));
    return writeNode({leaf, kLeafLevel}, parts);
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
  Writing& out_;
  std::unordered_map<uint64_t, int> nodeNumbers_;
  std::unordered_map<Block, int> blockNumbers_;
  int written_ = 0;
};

int rootLevelFor(const Box& bounds) {
  for (int level = kLeafLevel; level <= limits::kMacrocellLevels; ++level) {
    const Point corner = rootCorner(level);
    const BigInt side = BigInt::powerOfTwo(level);
    if (Box{corner.x, corner.y, side, side}.contains(bounds)) return level;
  }
  throw Error(kPastLevelLimit);
}

Kept write(const Document& document, Writing& out) {
  const Scene& scene = document.scene;
  // So a pattern that has stopped at the memory cap can always be saved in this format.
  constexpr size_t kTextPerStoredByte = 6;
  constexpr size_t kMostStoredBytes = size_t{320} << 20;
  out.allowAnyLength(std::min(scene.cells.store().bytes(), kMostStoredBytes) * kTextPerStoredByte);
  out << "[M2] (life)\n#R " << ruleWithGrid(scene) << "\n";
  if (!scene.generation.isZero()) out << "#G " << scene.generation << "\n";
  out.hashRemarks(document.description);
  if (const std::optional<Box> bounds = scene.cells.bounds()) {
    const int level = rootLevelFor(*bounds);
    const NodeId root = scene.cells.squareAt(rootCorner(level), level);
    NodeWriter(scene.cells.store(), out).writeTree({root, level});
  }
  return kEverything;
}

}  // namespace

extern const Format kMacrocellFormat{"mc", "Macrocell", ".mc", recognise, read, write};

}  // namespace life
