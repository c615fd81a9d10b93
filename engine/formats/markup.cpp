#include "formats/markup.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "text/characters.hpp"
#include "text/scanner.hpp"

namespace life {
namespace {

// So that a text of nothing but marks cannot fill the memory.
constexpr size_t kMostSpans = 100'000;
constexpr size_t kLongestTag = 200;

enum class Mark : uint8_t { Backtick, Fence, OpeningTag, ClosingTag };

// Passes "[code]", "[/code]", "[quote=Ann]" and their like.
std::optional<Mark> acceptTag(Scanner& text) {
  Scanner tag = text;
  if (!tag.accept("[")) return std::nullopt;
  const Mark mark = tag.accept("/") ? Mark::ClosingTag : Mark::OpeningTag;
  if (!tag.accept("code") && !tag.accept("pre") && !tag.accept("quote")) return std::nullopt;
  if (!isOneOf(tag.peek(), "]=: ")) return std::nullopt;
  const std::string_view settings = tag.rest().substr(0, kLongestTag);
  const size_t end = settings.find_first_of("[]\r\n");
  if (end == std::string_view::npos || settings[end] != ']') return std::nullopt;
  tag.advance(end + 1);
  text = tag;
  return mark;
}

std::optional<Mark> acceptMark(Scanner& text) {
  const char c = text.peek();
  if (c == '[') return acceptTag(text);
  if (c != '`' && !text.rest().starts_with("~~~")) return std::nullopt;
  const size_t start = text.offset();
  while (text.peek() == c) text.advance();
  return text.offset() - start >= 3 ? Mark::Fence : Mark::Backtick;
}

// The word that may follow an opening fence, as in "```text".
void skipLanguage(Scanner& text) {
  Scanner word = text;
  word.skipSpaces();
  if (!isLetter(word.peek())) return;
  while (isLetter(word.peek()) || isDigit(word.peek()) || word.peek() == '-') word.advance();
  word.skipSpaces();
  if (word.atLineEnd()) text = word;
}

class MarkupFinder {
 public:
  explicit MarkupFinder(std::string_view text) : text_(text), markup_{std::string(text), {}, {}} {}

  Markup find() && {
    for (text_.skipBlankLines(); !text_.atEnd(); text_.skipBlankLines()) readLine();
    if (opening_ && opening_ != Mark::Backtick) closeBlock(text_.offset());
    return std::move(markup_);
  }

 private:
  void readLine() {
    const size_t start = text_.offset();
    const bool isQuoted = text_.peek() == '>';
    text_.skipSpaces(">");
    blankFrom(start);
    readMarks();
    std::vector<Span>& quotations = markup_.quotations;
    if (isQuoted && quotations.size() < kMostSpans) {
      if (!isInQuotation_) quotations.push_back({start, start});
      quotations.back().end = text_.offset();
    }
    isInQuotation_ = isQuoted;
  }

  void readMarks() {
    for (bool startsText = true; !text_.atLineEnd(); text_.skipSpaces()) {
      const size_t start = text_.offset();
      if (startsText && isOneOf(text_.peek(), "#!")) {
        text_.advance(text_.restOfLine().size());
      } else if (const std::optional<Mark> mark = acceptMark(text_)) {
        const bool opens = takeMark(*mark, start);
        blankFrom(start);
        startsText = opens && mark != Mark::Backtick;
      } else {
        text_.advance();
        startsText = false;
      }
    }
  }

  // Says whether the mark opens a block.
  bool takeMark(Mark mark, size_t start) {
    const bool closes = mark == Mark::ClosingTag ? opening_ == Mark::OpeningTag
                                                 : mark != Mark::OpeningTag && opening_ == mark;
    if (closes) closeBlock(start);
    if (closes || mark == Mark::ClosingTag || (mark == Mark::Backtick && opening_)) return false;
    if (mark == Mark::Fence) skipLanguage(text_);
    opening_ = mark;
    blockStart_ = text_.offset();
    return true;
  }

  void closeBlock(size_t end) {
    if (markup_.blocks.size() < kMostSpans) markup_.blocks.push_back({blockStart_, end});
    opening_.reset();
  }

  // Characters of several bytes stay, or the columns after them would move.
  void blankFrom(size_t start) {
    char* const text = markup_.text.data();
    std::replace_if(
        text + start, text + text_.offset(), [](unsigned char c) { return c < 0x80; }, ' ');
  }

  Scanner text_;
  Markup markup_;
  std::optional<Mark> opening_;
  size_t blockStart_ = 0;
  bool isInQuotation_ = false;
};

}  // namespace

Markup findMarkup(std::string_view text) { return MarkupFinder(text).find(); }

}  // namespace life
