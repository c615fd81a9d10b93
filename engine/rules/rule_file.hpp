#pragma once

#include <optional>
#include <string_view>

#include "rules/rule.hpp"
#include "text/scanner.hpp"

// Golly's `.rule` files.
namespace life {

// Reads from "@RULE name" to the end of the text. Throws an Error with the fault's place.
Rule readRuleFile(Scanner text);

// WireWorld or Langton's ant, by a name in any case.
std::optional<Rule> builtInRule(std::string_view name);

}  // namespace life
