#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "formats/detection.hpp"
#include "text/scanner.hpp"

// Finds the pattern in what people paste: a forum post, a chat message or a web address.
namespace life {

struct Unwrapped {
  // The text up to the pattern's end, with spaces for its markup. What comes before `start` is
  // kept, so that messages have the lines and columns of the text as it was given.
  std::string text;
  size_t start = 0;
  // How many more patterns follow.
  int otherPatterns = 0;

  Scanner pattern() const { return Scanner(text, start); }
};

// Nothing for a text that is to be read as it stands: an ordinary file, or one with no pattern.
// `whole` is the strongest claim on the text as it stands.
std::optional<Unwrapped> unwrap(std::string_view text, const Claim& whole);

}  // namespace life
