// Rules with B0, under which empty space comes to life. As in Golly, a pattern holds the inverse of
// the true cells whenever the space around it is alive: always if full space stays alive, and
// otherwise in odd generations.

#include "rules/life_like.hpp"

namespace life {
namespace {

constexpr Neighbourhood kAllCells = kNeighbourhoods - 1;

// What the rule does to the cells as they are held.
Transitions asHeld(const Transitions& rule, bool isInverted, bool willBeInverted) {
  Transitions held = rule;
  held.hasB0 = false;
  held.table = TwoStateRule::from([&](Neighbourhood cells) {
    return rule.lives(isInverted ? cells ^ kAllCells : cells) != willBeInverted;
  });
  return held;
}

// Live cells are in state 1 in even generations and 2 in odd ones, so they tell which it is.
class Alternating final : public LifeLike {
 public:
  explicit Alternating(const Transitions& rule)
      : LifeLike({.family = Family::B0, .name = rule.name, .alternates = true},
                 asHeld(rule, false, true)),
        odd_({}, asHeld(rule, true, false), 2) {}

  // Under the other generation's rule no cell in sight is alive, and so none is born.
  State next(CellView cells) const override { return lives(cells) ? 2 : odd_.next(cells); }

  Reason reason(CellView cells) const override {
    const Reason odd = odd_.reason(cells);
    return odd.fate != Fate::None || odd.liveNeighbours != 0 ? odd : LifeLike::reason(cells);
  }

 private:
  LifeLike odd_;
};

}  // namespace

std::optional<Rule> parseB0(std::string_view text) {
  const std::optional<Transitions> rule = parseTransitions(text);
  if (!rule || !rule->hasB0) return std::nullopt;
  if (rule->lives(kAllCells)) return lifeLikeRule(asHeld(*rule, true, true), Family::B0);
  return makeRule<Alternating>(*rule);
}

}  // namespace life
