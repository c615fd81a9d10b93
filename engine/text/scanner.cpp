#include "text/scanner.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "core/joined.hpp"
#include "core/limits.hpp"
#include "text/characters.hpp"

namespace life {

std::string_view Scanner::restOfLine() const {
  const std::string_view text = rest();
  return {text.begin(), std::ranges::find_if(text, isLineBreak)};
}

bool Scanner::accept(std::string_view word) {
  if (!std::ranges::equal(rest().substr(0, word.size()), word, {}, toLower, toLower)) return false;
  advance(word.size());
  return true;
}

bool Scanner::acceptSpaced(std::string_view word) {
  skipSpaces();
  if (!accept(word)) return false;
  skipSpaces();
  return true;
}

void Scanner::skipSpaces(std::string_view others) {
  while (!atLineEnd()) {
    const char c = peek();
    const bool isSingle = c == ' ' || isOneOf(c, others);
    if (!isSingle && c > ' ' && c <= '~') return;
    const size_t size = isSingle ? 1 : spaceSize(rest());
    if (size == 0) return;
    advance(size);
  }
}

void Scanner::skipBlankLines(std::string_view others) {
  for (skipSpaces(others); atLineEnd() && !atEnd(); skipSpaces(others)) advance();
}

void Scanner::nextLine() {
  advance(restOfLine().size());
  if (peek() == '\r') advance();
  if (peek() == '\n' && !atEnd()) advance();
}

void Scanner::skipHashLines() {
  for (skipBlankLines(); peek() == '#'; skipBlankLines()) nextLine();
}

std::string_view Scanner::readDigits() {
  const std::string_view text = rest();
  const std::string_view digits(text.begin(), std::ranges::find_if_not(text, isDigit));
  advance(digits.size());
  return digits;
}

BigInt Scanner::readNatural(std::string_view what) {
  constexpr size_t kDigitsIn64Bits = 18;
  const Scanner start = *this;
  const std::string_view digits = readDigits();
  if (digits.empty()) throw expected(what);
  if (digits.size() > limits::kNumberDigits) throw start.error(kPastDigitLimit);
  if (digits.size() > kDigitsIn64Bits) return BigInt::parse(digits).value_or(0);
  int64_t value = 0;
  for (const char digit : digits) value = (value * 10) + (digit - '0');
  return value;
}

BigInt Scanner::readInteger(std::string_view what) {
  if (isDigit(peek())) return readNatural(what);
  if (accept("-") || accept("\u2212")) return -readNatural(what);
  accept("+");
  return readNatural(what);
}

void Scanner::expectLineEnd(std::string_view others) {
  skipSpaces(others);
  if (!atLineEnd()) throw expectedLine("the end of the line");
}

Place Scanner::place() const {
  const std::string_view before = text_.substr(0, offset_);
  Place place{1, 1};
  // A line ends at each CR, and at each LF that follows no CR. Without branches, this vectorises.
  if (!before.empty() && isLineBreak(before[0])) ++place.line;
  for (size_t i = 1; i < before.size(); ++i) {
    const int isBareFeed =
        static_cast<int>(before[i] == '\n') & static_cast<int>(before[i - 1] != '\r');
    place.line += isBareFeed + static_cast<int>(before[i] == '\r');
  }
  const size_t lineStart = before.find_last_of("\r\n") + 1;
  for (size_t i = lineStart; i < offset_; i += characterSize(text_.substr(i))) ++place.column;
  return place;
}

Error Scanner::error(std::string message) const { return Error(std::move(message), place()); }

Error Scanner::expected(std::string_view what) const {
  return mismatch(what, atLineEnd() ? "" : rest().substr(0, characterSize(rest())));
}

Error Scanner::expectedLine(std::string_view what) const { return mismatch(what, restOfLine()); }

Error Scanner::mismatch(std::string_view what, std::string_view found) const {
  const char* const end = atEnd() ? "the end of the file" : "the end of the line";
  return error(joined({"expected ", what, ", found ", found.empty() ? end : quoted(found)}));
}

}  // namespace life
