#pragma once

#include <string_view>

#include "formats/format.hpp"

// The `#` lines that Life 1.05 and Life 1.06 share.
namespace life {

// Looks for "#Life" and the version among the opening `#` lines.
Evidence recogniseLifeHeader(Scanner text, std::string_view version);

// Passes the "#Life" line, if it comes next. Below cells it starts another pattern, and all the
// rest is passed with it.
bool skipLifeHeader(Reading& reading);

// Reads the rest of a `#` line of that kind: a rule, a name, an author or a comment.
void readLifeHashLine(Reading& reading, char kind);

}  // namespace life
