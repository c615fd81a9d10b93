#pragma once

#include <string_view>

namespace life::census {

// What the object with this apgcode is commonly called, as it would stand in mid-sentence. Empty if
// it is not known by a name.
std::string_view nameOfObject(std::string_view apgcode);

}  // namespace life::census
