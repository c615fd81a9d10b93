#pragma once

#include <string_view>

#include "formats/format.hpp"

namespace life {

// The format that is surest that a text is its own, if any thinks so.
struct Claim {
  const Format* format = nullptr;
  Evidence evidence = Evidence::None;

  bool isBy(std::string_view id) const { return format != nullptr && format->id == id; }
};

Claim strongestClaim(Scanner text);

// Throws an Error for what people upload by mistake, even where a pattern's text is inside it.
void refuseOtherKindsOfFile(Scanner text);

// The format to read a text in. Throws an Error that says what the text is if it is no pattern.
const Format& detectFormat(Scanner text, const Claim& claim, std::string_view fileName);

}  // namespace life
