#pragma once

#include <string_view>

#include "formats/format.hpp"

namespace life {

// The format to read a text in. Throws an Error that says what the text is if it is no pattern.
const Format& detectFormat(std::string_view text, std::string_view fileName);

}  // namespace life
