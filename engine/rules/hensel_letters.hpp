#pragma once

#include <string_view>

#include "core/two_state_rule.hpp"

// Alan Hensel's names for the shapes that a number of live neighbours can make, up to rotation and
// reflection.
namespace life {

// In alphabetical order. 0 and 8 neighbours make one shape each, which has no letter.
std::string_view henselLetters(int neighbours);

// Which of its count's letters names this neighbourhood, from 0. The centre makes no difference.
int henselIndex(Neighbourhood cells);

}  // namespace life
