#pragma once

#include <string>
#include <string_view>

#include "core/two_state_rule.hpp"

namespace life {

// Reads a rule in any of its spellings, without a grid suffix. Throws an Error that names
// any rule that the engine does not run.
TwoStateRule parseRule(std::string_view text);

// Whether the text names LifeHistory: Conway's rule, with further states that are only marks.
bool isLifeHistory(std::string_view text);

// The rule's standard spelling, "B…/S…".
std::string ruleName(const TwoStateRule& rule);

}  // namespace life
