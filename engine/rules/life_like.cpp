// Life-like rules: two states, and 3 x 3 cells.

#include "rules/life_like.hpp"

#include <utility>

namespace life {

LifeLike::LifeLike(RuleFacts facts, const Transitions& transitions, State liveState)
    : Automaton(std::move(facts)),

      neighbours_(transitions.neighbours),
      liveState_(liveState) {
  isHexagonal = neighbours_ == kHexagonal;
  isIsotropic = transitions.isIsotropic;
  for (Neighbourhood cells = 0; cells < kNeighbourhoods; ++cells) {
    if (!transitions.table.lives(cells)) continue;
    lives_[cells] = 1;
    if (isAlive(cells)) survival_.add(liveNeighbours(cells & neighbours_));
  }
  for (const State state : {State{0}, liveState}) setOutcomes(state, 1, 0);
}

Neighbourhood LifeLike::liveCellsOf(CellView cells) const {
  Neighbourhood live = 0;
  for (int i = 0; i < 9; ++i) {
    const State state = cells.at((i % 3) - 1, (i / 3) - 1) & liveBits;
    live |= static_cast<unsigned>(state == liveState_) << i;
  }
  return live;
}

State LifeLike::next(CellView cells) const {
  return outcomes_[cells.at(0, 0)][lives_[liveCellsOf(cells)]];
}

Reason LifeLike::reason(CellView cells) const {
  const Neighbourhood live = liveCellsOf(cells);
  const int neighbours = liveNeighbours(live & neighbours_);
  return {survival_.fateOf(isAlive(live), lives_[live] != 0, neighbours), neighbours};
}

bool LifeLike::isNeighbour(int x, int y) const {
  return ((neighbours_ >> ((3 * (y + 1)) + x + 1)) & 1) != 0;
}

Rule lifeLikeRule(const Transitions& transitions, Family family) {
  return makeRule<LifeLike>(
      RuleFacts{.family = family, .name = transitions.name, .twoState = transitions.table},
      transitions);
}

std::optional<Rule> parseLifeLike(std::string_view text) {
  const std::optional<Transitions> transitions = parseTransitions(text);
  if (!transitions || transitions->hasB0) return std::nullopt;
  return lifeLikeRule(*transitions);
}

}  // namespace life
