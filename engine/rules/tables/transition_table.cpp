#include "rules/tables/transition_table.hpp"

#include <array>
#include <bit>

namespace life {

void TransitionTable::add(std::span<const States* const> inputs, State output) {
  const size_t words = inputCount() * states;
  if (outcomes_.size() % 64 == 0) matches_.resize(matches_.size() + words);
  uint64_t* matches = &matches_[matches_.size() - words];
  for (const States* taken : inputs) {
    for (const State state : *taken) matches[state] |= uint64_t{1} << (outcomes_.size() % 64);
    matches += states;
  }
  outcomes_.push_back({static_cast<uint32_t>(lines_.size() - 1), output});
}

const TransitionTable::Outcome* TransitionTable::firstMatch(CellView cells) const {
  const size_t inputs = inputCount();
  std::array<size_t, 9> places{};
  for (size_t i = 0; i < inputs; ++i) places[i] = (i * states) + input(cells, i);
  const uint64_t* matches = matches_.data();
  for (size_t first = 0; first < outcomes_.size(); first += 64, matches += inputs * states) {
    uint64_t left = ~uint64_t{0};
    for (size_t i = 0; i < inputs && left != 0; ++i) left &= matches[places[i]];
    if (left != 0) return &outcomes_[first + std::countr_zero(left)];
  }
  return nullptr;
}

State TransitionTable::next(CellView cells) const {
  const Outcome* const outcome = firstMatch(cells);
  return outcome != nullptr ? outcome->state : cells.at(0, 0);
}

std::string TransitionTable::cause(CellView cells) const {
  const Outcome* const outcome = firstMatch(cells);
  return outcome != nullptr ? "it matches the table's line " + lines_[outcome->line]
                            : "no line of the rule's table matches it";
}

}  // namespace life
