#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// The marks that forums, chats and mail put round a text: quote marks, code fences, backticks and
// BBCode tags.
namespace life {

// The bytes of a text from `start` up to `end`.
struct Span {
  size_t start = 0;
  size_t end = 0;
};

struct Markup {
  // The text with a space for each character of a mark, so all else keeps its offset, line and
  // column. Backticks and tags in a `#` or `!` comment are no marks.
  std::string text;
  // What stands in fences, backticks or tags, in order. Of nested ones, only the innermost.
  std::vector<Span> blocks;
  // Each series of lines that start with `>`, in order.
  std::vector<Span> quotations;
};

Markup findMarkup(std::string_view text);

}  // namespace life
