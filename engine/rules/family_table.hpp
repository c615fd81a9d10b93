#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "rules/rule.hpp"

namespace life {

// Reads one family's notation, without spaces. Gives nothing for another family's, and throws an
// Error for a fault in its own, whose message goes on from "the rule X".
using FamilyParser = std::optional<Rule> (*)(std::string_view text);

std::span<const FamilyParser> familyTable();

}  // namespace life
