#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// UTF-8 text as people type it, and as it can safely be shown to them.
namespace life {

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isLineBreak(char c) { return c == '\n' || c == '\r'; }
constexpr char toLower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr bool isLetter(char c) { return toLower(c) >= 'a' && toLower(c) <= 'z'; }
constexpr bool isOneOf(char c, std::string_view set) {
  // Sets are short, and a call to memchr would cost more than the search.
  for (const char member : set) {
    if (member == c) return true;
  }
  return false;
}
constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// The bytes in the first character of a text that is not empty. A stray byte is one character.
size_t characterSize(std::string_view text);
// The bytes in the space, of any of Unicode's kinds, that starts the text; else 0.
size_t spaceSize(std::string_view text);

std::string lowerCase(std::string_view text);
// Valid UTF-8 on one line, without trailing spaces. Control characters but tab become U+FFFD.
std::string printable(std::string_view text);
// For a message: in quotes, cut short if it is long, and with control characters spelled out.
std::string quoted(std::string_view text);

}  // namespace life
