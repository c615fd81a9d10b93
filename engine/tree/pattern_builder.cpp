#include "tree/pattern_builder.hpp"

#include <algorithm>
#include <bit>

#include "tree/node_algebra.hpp"

namespace life {
namespace {

constexpr int kRegionLevel = 60;
constexpr int kLeastLineLevel = 7;
constexpr int64_t kLeastLine = int64_t{1} << kLeastLineLevel;
// What a leaf takes in the builder's map and then in the store.
constexpr size_t kBytesPerLeaf = 112;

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
  charge(2 * sizeof(Piece));
  nodes_.push_back({place.x << level, place.y << level, level, node});
}

// Reorders the pieces, which all lie in the square.
NodeId PatternBuilder::assemble(std::span<Piece> pieces, const Piece& square) const {
  const auto takeBelow = [](std::span<Piece>& rest, int64_t Piece::* field, int64_t limit) {
    const auto end = std::partition(rest.begin(), rest.end(),
                                    [&](const Piece& piece) { return piece.*field < limit; });
    const std::span taken(rest.begin(), end);
    rest = {end, rest.end()};
    return taken;
  };
  NodeId node = kEmpty;
  if (std::span<Piece> south = takeBelow(pieces, &Piece::level, square.level); !south.empty()) {
    const int64_t level = square.level - 1;
    const int64_t middleX = square.x + (int64_t{1} << level);
    const int64_t middleY = square.y + (int64_t{1} << level);
    std::span<Piece> north = takeBelow(south, &Piece::y, middleY);
    const std::span northWest = takeBelow(north, &Piece::x, middleX);
    const std::span southWest = takeBelow(south, &Piece::x, middleX);
    node = store_->join({assemble(northWest, {square.x, square.y, level}),
                         assemble(north, {middleX, square.y, level}),
                         assemble(southWest, {square.x, middleY, level}),
                         assemble(south, {middleX, middleY, level})});
  }
  for (const Piece& whole : pieces) {
    node = node == kEmpty ? whole.node : combine(*store_, node, whole.node, Combination::Union);
  }
  return node;
}

Pattern PatternBuilder::buildNear() const {
  std::vector<Piece> pieces = nodes_;
  pieces.reserve(pieces.size() + leaves_.size());
  for (const auto& [key, leaf] : leaves_) {
    pieces.push_back(
        {key.x << kLeafLevel, key.y << kLeafLevel, kLeafLevel, store_->makeLeaf(leaf)});
  }
  int64_t farthest = kLeafSide - 1;
  for (const auto& [x, y, level, node] : pieces) {
    farthest |= std::max(x, ~x) | std::max(y, ~y) | ((int64_t{1} << level) - 1);
  }
  const int level = std::bit_width(static_cast<uint64_t>(farthest));
  const int64_t corner = -(int64_t{1} << level);
  return {*store_, assemble(pieces, {corner, corner, level + 1}), level + 1, {corner, corner}};
}

Pattern PatternBuilder::build() const {
  Pattern pattern = buildNear();
  for (const auto& [corner, region] : farRegions_) {
    pattern = pattern.with(region.buildNear().movedBy({corner.first, corner.second}));
  }
  return pattern;
}

}  // namespace life
