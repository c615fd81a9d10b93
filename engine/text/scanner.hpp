#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/big_int.hpp"
#include "core/error.hpp"

namespace life {

// A position in a UTF-8 text whose lines end in LF, CRLF or CR. Copy it to look ahead or to
// remember a place. It is only an offset: lines and columns are counted when a message needs them.
class Scanner {
 public:
  explicit Scanner(std::string_view text, size_t offset = 0) : text_(text), offset_(offset) {}

  size_t offset() const { return offset_; }
  std::string_view rest() const { return {text_.data() + offset_, text_.size() - offset_}; }
  std::string_view restOfLine() const;
  bool atEnd() const { return offset_ == text_.size(); }
  bool atLineEnd() const { return peek() == '\n' || peek() == '\r'; }
  // The next byte. The end of the text looks like a line break.
  char peek() const { return atEnd() ? '\n' : text_[offset_]; }

  void advance(size_t bytes = 1) { offset_ += bytes; }
  // Passes a word if it comes next, in either case.
  bool accept(std::string_view word);
  // The same, with any spaces around it.
  bool acceptSpaced(std::string_view word);
  // Passes spaces within the line, and any of the ASCII characters in `others`.
  void skipSpaces(std::string_view others = {});
  // The same, across lines.
  void skipBlankLines(std::string_view others = {});
  // Moves to the start of the next line.
  void nextLine();
  // Passes blank lines and lines that start with `#`.
  void skipHashLines();

  std::string_view readDigits();
  // These throw an Error that says `what` was expected, or that names the limit on digits.
  BigInt readNatural(std::string_view what);
  BigInt readInteger(std::string_view what);
  // Throws an Error unless only spaces, and any of `others`, are left on the line.
  void expectLineEnd(std::string_view others = {});

  Place place() const;
  Error error(std::string message) const;
  // "expected …, found …", quoting the next character or the rest of the line.
  Error expected(std::string_view what) const;
  Error expectedLine(std::string_view what) const;

 private:
  Error mismatch(std::string_view what, std::string_view found) const;

  std::string_view text_;
  size_t offset_;
};

// The message for a number with too many digits.
inline constexpr const char* kPastDigitLimit = "a number is longer than the limit of 400 digits";

}  // namespace life
