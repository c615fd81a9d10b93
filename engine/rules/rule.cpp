#include "rules/rule.hpp"

#include "rules/life_like.hpp"

namespace life {

void Automaton::step(CellView cells, int columns, int rows, CellTarget target) const {
  cache_.step(*this, cells, columns, rows, target);
}

Rule::Rule(const TwoStateRule& table) : Rule(lifeLikeRule(isotropicTransitions(table))) {}

Rule Rule::conway() {
  static const Rule rule(TwoStateRule::conway());
  return rule;
}

bool Rule::operator==(const Rule& other) const {
  const Automaton& a = *automaton_;
  const Automaton& b = *other.automaton_;
  return &a == &b || (a.name == b.name && a.twoState == b.twoState && a.file == b.file);
}

}  // namespace life
