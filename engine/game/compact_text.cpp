#include "game/compact_text.hpp"

#include <cstdint>
#include <string_view>
#include <unordered_set>
#include <vector>

namespace life {
namespace {

// Up to here RLE is the shorter; beyond, a regular pattern may fit only as macrocell.
constexpr int64_t kMostCellsAsRle = 100'000;

bool hasMoreNodesThan(const Pattern& pattern, size_t most) {
  std::unordered_set<NodeId> seen;
  std::vector<NodeId> unvisited{pattern.root()};
  while (!unvisited.empty() && seen.size() <= most) {
    const NodeId node = unvisited.back();
    unvisited.pop_back();
    if (node == kEmpty || !seen.insert(node).second || NodeStore::isLeaf(node)) continue;
    const auto [nw, ne, sw, se] = pattern.store().quarters(node);
    unvisited.insert(unvisited.end(), {nw, ne, sw, se});
  }
  return seen.size() > most;
}

std::optional<WriteResult> wholeText(const Document& document, std::string_view format) {
  try {
    WriteResult written = writeDocument(document, format, Audience::ThisProgram);
    if (!written.warnings.empty()) return std::nullopt;
    return written;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

std::optional<WriteResult> compactText(const Document& document, size_t mostNodes) {
  const Pattern& cells = document.scene.cells;
  if (hasMoreNodesThan(cells, mostNodes)) return std::nullopt;
  if (cells.population() <= kMostCellsAsRle) {
    if (std::optional<WriteResult> rle = wholeText(document, "rle")) return rle;
  }
  return wholeText(document, "mc");
}

}  // namespace life
