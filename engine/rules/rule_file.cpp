#include "rules/rule_file.hpp"

namespace life {

Rule readRuleFile(Scanner text) { throw text.error("rule files are not supported"); }

std::optional<Rule> builtInRule(std::string_view /*name*/) { return std::nullopt; }

}  // namespace life
