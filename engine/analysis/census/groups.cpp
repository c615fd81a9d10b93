#include "analysis/census/groups.hpp"

#include <array>
#include <utility>

namespace life::census {

void Groups::joinNear(OwnedCells cells, const Topology& topology) {
  constexpr int kReach = 2;
  cells = withBorder(std::move(cells), topology, kReach);
  // For this row and the two above it, the first cell that is not too far to the west.
  std::array<size_t, kReach + 1> firsts{};
  for (size_t i = 0; i < cells.size(); ++i) {
    const auto [cell, owner] = cells[i];
    for (int up = 0; up <= kReach; ++up) {
      size_t& first = firsts[up];
      while (cells[first].cell < cell - Cell{up, kReach}) ++first;
      const Cell last = cell - Cell{up, -kReach};
      for (size_t near = first; near < i && cells[near].cell <= last; ++near) {
        join(cells[near].owner, owner);
      }
    }
  }
}

std::vector<int32_t> Groups::takeNumbers() {
  int32_t next = 0;
  for (int32_t thing = 0; thing < std::ssize(lower_); ++thing) {
    lower_[thing] = lower_[thing] == thing ? next++ : lower_[lower_[thing]];
  }
  return std::move(lower_);
}

}  // namespace life::census
