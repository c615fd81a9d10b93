#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/cell_view.hpp"
#include "rules/transitions.hpp"

namespace life {

// Steps a Generations rule that only counts its eight neighbours. It needs no table, so the
// compiler can have it work on many cells at once.
class CountingDecay {
 public:
  // Nothing if the rule looks at more than that count.
  static std::optional<CountingDecay> of(const Transitions& rule, int states);

  // As Automaton::step.
  void step(CellView cells, int columns, int rows, CellTarget target) const;

 private:
  // The cases in which a cell lives: 16 times its state, plus the live cells of the nine.
  std::vector<uint8_t> living_;
  State lastState_ = 0;
};

}  // namespace life
