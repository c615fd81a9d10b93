#include "analysis/census/apgcode.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "core/joined.hpp"

namespace life::census {
namespace {

constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr int kStripRows = 5;

void appendEmptyColumns(int count, std::string& text) {
  constexpr int kLeastCounted = 4;
  constexpr int kMostCounted = kLeastCounted + static_cast<int>(kDigits.size()) - 1;
  for (; count >= kLeastCounted; count -= std::min(count, kMostCounted)) {
    text += 'y';
    text += kDigits[std::min(count, kMostCounted) - kLeastCounted];
  }
  if (count > 0) text += "0wx"[count - 1];
}

// Strips of five rows, parted by "z". Each column of a strip is a digit, with its top cell lowest.
std::string stripsOf(Cells cells) {
  // Sorted as cells are, these come by strip, then by column, then by row.
  for (Cell& cell : cells)
    cell = {cell.y / kStripRows, (cell.x * kStripRows) + (cell.y % kStripRows)};
  sortCells(cells);
  std::string text;
  Cell next;
  for (auto cell = cells.begin(); cell != cells.end();) {
    const Cell column{cell->y, cell->x / kStripRows};
    for (; next.y < column.y; next = {next.y + 1, 0}) text += 'z';
    appendEmptyColumns(column.x - next.x, text);
    unsigned digit = 0;
    for (; cell != cells.end() && Cell{cell->y, cell->x / kStripRows} == column; ++cell) {
      digit |= 1U << (cell->x % kStripRows);
    }
    text += kDigits[digit];
    next.x = column.x + 1;
  }
  return text;
}

std::string prefixOf(const Orbit& orbit) {
  if (orbit.moves()) return joined({"xq", orbit.period()});
  if (orbit.period() > 1) return joined({"xp", orbit.period()});
  return joined({"xs", orbit.phases.front().size()});
}

}  // namespace

Task<std::string> apgcodeOf(const Orbit* orbit, Slicer* slicer) {
  std::string best;
  for (const Cells& phase : orbit->phases) {
    for (int orientation = 0; orientation < kOrientations; ++orientation) {
      std::string text = stripsOf(oriented(phase, orientation));
      const bool isBetter = text.size() == best.size() ? text < best : text.size() < best.size();
      if (best.empty() || isBetter) best = std::move(text);
      co_await slicer->spend(phase.size());
    }
  }
  co_return joined({prefixOf(*orbit), "_", best});
}

}  // namespace life::census
