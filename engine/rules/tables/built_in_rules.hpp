#pragma once

#include <optional>
#include <string_view>

#include "rules/rule.hpp"

namespace life {

// WireWorld or Langton's ant, by a name in any case. Their states are numbered as in Golly.
std::optional<Rule> builtInRule(std::string_view name);

}  // namespace life
