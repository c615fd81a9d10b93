#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "rules/tables/table_rule.hpp"

namespace life {

// Transitions, of which the first that matches decides. With none, a cell stays as it is.
//
// `matches_` has a word for each 64 transitions, each input and each state, in that order. Its bits
// say which of those transitions take that state for that input, so one AND for each input tries
// all 64.
class TransitionTable final : public TableRule {
 public:
  using States = std::vector<State>;
  using TableRule::TableRule;

  // The transitions that follow come from this line of the file.
  void beginLine(std::string line) { lines_.push_back(std::move(line)); }
  // With the states that it takes for each input.
  void add(std::span<const States* const> inputs, State output);

  State next(CellView cells) const override;

 private:
  struct Outcome {
    uint32_t line : 24;
    uint32_t state : 8;
  };

  const Outcome* firstMatch(CellView cells) const;
  std::string cause(CellView cells) const override;

  std::vector<uint64_t> matches_;
  std::vector<Outcome> outcomes_;
  std::vector<std::string> lines_;
};

}  // namespace life
