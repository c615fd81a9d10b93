#pragma once

#include <string_view>
#include <vector>

#include "formats/markup.hpp"

namespace life {

// The "APGCODE/RULE" of each different address in the text that has "/object/APGCODE/RULE", in
// order. An address in a `#` comment only tells of some other pattern, and is left out.
std::vector<Span> findCatagolueObjects(std::string_view text);

}  // namespace life
