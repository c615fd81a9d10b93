#pragma once

#include <string>
#include <string_view>

#include "rules/rule.hpp"

namespace life {

// A rule that may do anything with the states of 3 x 3 cells.
class TableRule : public Automaton {
 public:
  // `inputs` are the cells that it reads, in its own order, each as the digit of its place in a
  // Neighbourhood.
  TableRule(int stateCount, std::string_view inputs);

  Reason reason(CellView cells) const final;
  bool isNeighbour(int x, int y) const final;

 protected:
  size_t inputCount() const { return inputs_.size(); }
  State input(CellView cells, size_t index) const {
    const int place = inputs_[index] - '0';
    return cells.at((place % 3) - 1, (place / 3) - 1);
  }
  // What makes the cell do what it does, as a clause.
  virtual std::string cause(CellView cells) const = 0;

 private:
  std::string wordsFor(State state) const;

  std::string_view inputs_;
};

}  // namespace life
