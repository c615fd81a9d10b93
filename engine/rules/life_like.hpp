#pragma once

#include "rules/rule.hpp"
#include "rules/transitions.hpp"

namespace life {

// A rule that decides by which of 3 x 3 cells are alive. As it stands it has two states; families
// with more build on it.
class LifeLike : public Automaton {
 public:
  // Takes the facts of the neighbourhood from the transitions.
  LifeLike(RuleFacts facts, const Transitions& transitions, State liveState = 1);

  State next(CellView cells) const override { return lives(cells) ? 1 : 0; }
  Reason reason(CellView cells) const override;
  bool isNeighbour(int x, int y) const override;

 protected:
  bool lives(CellView cells) const { return table_.lives(liveCellsOf(cells)); }

 private:
  Neighbourhood liveCellsOf(CellView cells) const;

  TwoStateRule table_;
  Neighbourhood neighbours_;
  State liveState_;
  SurvivalRange survival_;
};

// The transitions must not have B0.
Rule lifeLikeRule(const Transitions& transitions, Family family = Family::LifeLike);

}  // namespace life
