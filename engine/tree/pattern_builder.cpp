#include "tree/pattern_builder.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "tree/node_algebra.hpp"

namespace life {
namespace {

constexpr int kRegionLevel = 60;
constexpr int kLeastLineLevel = 7;
constexpr int64_t kLeastLine = int64_t{1} << kLeastLineLevel;
// What a leaf takes in the builder's map and then in the store.
constexpr size_t kBytesPerLeaf = 112;

// Z-order, which puts the four quarters of every square side by side.
constexpr auto kInZOrder = [](const GridKey& a, const GridKey& b) {
  const auto xBits = static_cast<uint64_t>(a.x ^ b.x);
  const auto yBits = static_cast<uint64_t>(a.y ^ b.y);
  return yBits < xBits && yBits < (xBits ^ yBits) ? a.x < b.x : a.y < b.y;
};

}  // namespace

void PatternBuilder::charge(size_t bytes) { store_->requireRoom(bytes_ += bytes); }

void PatternBuilder::addRow(int64_t x, int64_t y, uint64_t cells) {
  while (cells != 0) {
    const int gap = std::countr_zero(cells);
    x += gap;
    cells >>= gap;
    const auto column = static_cast<int>(x & (kLeafSide - 1));
    const auto [entry, isNew] = leaves_.try_emplace({x >> kLeafLevel, y >> kLeafLevel});
    if (isNew) charge(kBytesPerLeaf);
    entry->second.rows[y & (kLeafSide - 1)] |= static_cast<uint16_t>(cells << column);
    x += kLeafSide - column;
    cells >>= kLeafSide - column;
  }
}

void PatternBuilder::addShortRun(int64_t x, int64_t y, int64_t length) {
  for (; length >= 64; x += 64, length -= 64) addRow(x, y, ~uint64_t{0});
  addRow(x, y, (uint64_t{1} << length) - 1);
}

void PatternBuilder::addRun(int64_t x, int64_t y, int64_t length) {
  const int64_t end = x + length;
  if (length >= 2 * kLeastLine) {
    const int64_t head = -x & (kLeastLine - 1);
    addShortRun(x, y, head);
    for (x += head; end - x >= kLeastLine;) {
      const int level = std::min(std::countr_zero(static_cast<uint64_t>(x)),
                                 63 - std::countl_zero(static_cast<uint64_t>(end - x)));
      addLine(level, x, y);
      x += int64_t{1} << level;
    }
  }
  addShortRun(x, y, end - x);
}

void PatternBuilder::addRun(const Point& start, int64_t length) {
  if (start.x.bitLength() <= kRegionLevel && start.y.bitLength() <= kRegionLevel) {
    addRun(start.x.clamped(-kReach, kReach), start.y.clamped(-kReach, kReach), length);
    return;
  }
  const Point region{start.x >> kRegionLevel << kRegionLevel,
                     start.y >> kRegionLevel << kRegionLevel};
  const auto [entry, isNew] = farRegions_.try_emplace({region.x, region.y}, *store_);
  PatternBuilder& builder = entry->second;
  const size_t before = builder.bytes();
  builder.addRun(start - region, length);
  charge(builder.bytes() - before + (isNew ? sizeof(*entry) : 0));
}

void PatternBuilder::addLine(int level, int64_t x, int64_t y) {
  Leaf leaf;
  leaf.rows[y & (kLeafSide - 1)] = 0xFFFF;
  NodeId node = store_->makeLeaf(leaf);
  for (int i = kLeafLevel; i < level; ++i) {
    const bool south = ((y >> i) & 1) != 0;
    node = store_->join(south ? Quad{.sw = node, .se = node} : Quad{.nw = node, .ne = node});
  }
  addNode(level, {x >> level, y >> level}, node);
}

void PatternBuilder::addNode(int level, const GridKey& place, NodeId node) {
  if (std::cmp_less_equal(nodes_.size(), level)) nodes_.resize(level + 1);
  charge(2 * sizeof(Piece));
  nodes_[level].push_back({place, node});
}

Pattern PatternBuilder::buildNear() const {
  std::vector<Piece> pieces;
  pieces.reserve(leaves_.size());
  for (const auto& [key, leaf] : leaves_) pieces.push_back({key, store_->makeLeaf(leaf)});

  const auto place = [this](std::array<NodeId, 4>& quarters, int64_t x, int64_t y, NodeId node) {
    NodeId& quarter = quarters[(x & 1) + (2 * (y & 1))];
    quarter = quarter == kEmpty ? node : combine(*store_, quarter, node, Combination::Union);
  };
  const auto touchesOrigin = [](const Piece& piece) {
    return (piece.key.x == 0 || piece.key.x == -1) && (piece.key.y == 0 || piece.key.y == -1);
  };
  int level = kLeafLevel;
  for (;; ++level) {
    const bool hasNodes = std::cmp_less(level, nodes_.size());
    if (hasNodes) pieces.insert(pieces.end(), nodes_[level].begin(), nodes_[level].end());
    if (hasNodes || level == kLeafLevel) std::ranges::sort(pieces, kInZOrder, &Piece::key);
    if (!hasNodes && std::ranges::all_of(pieces, touchesOrigin)) break;

    size_t parents = 0;
    for (size_t i = 0; i < pieces.size();) {
      const auto parentOf = [&] { return GridKey{pieces[i].key.x >> 1, pieces[i].key.y >> 1}; };
      const GridKey parent = parentOf();
      std::array<NodeId, 4> quarters{};
      for (; i < pieces.size() && parentOf() == parent; ++i) {
        place(quarters, pieces[i].key.x, pieces[i].key.y, pieces[i].node);
      }
      pieces[parents++] = {parent, store_->join(std::bit_cast<Quad>(quarters))};
    }
    pieces.resize(parents);
  }
  std::array<NodeId, 4> quarters{};
  for (const Piece& piece : pieces) place(quarters, piece.key.x + 1, piece.key.y + 1, piece.node);
  const BigInt corner = -BigInt::powerOfTwo(level);
  return {*store_, store_->join(std::bit_cast<Quad>(quarters)), level + 1, {corner, corner}};
}

Pattern PatternBuilder::build() const {
  Pattern pattern = buildNear();
  for (const auto& [corner, region] : farRegions_) {
    pattern = pattern.with(region.buildNear().movedBy({corner.first, corner.second}));
  }
  return pattern;
}

}  // namespace life
