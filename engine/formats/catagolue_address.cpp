#include "formats/catagolue_address.hpp"

#include <algorithm>
#include <optional>

#include "formats/detection.hpp"
#include "text/characters.hpp"
#include "text/scanner.hpp"

namespace life {
namespace {

// Each is compared with all before it.
constexpr size_t kMostObjects = 1000;

// Passes letters, digits and any of `others`, and says whether there were any.
bool acceptWord(Scanner& text, std::string_view others) {
  const size_t start = text.offset();
  while (isLetter(text.peek()) || isDigit(text.peek()) || isOneOf(text.peek(), others)) {
    text.advance();
  }
  return text.offset() != start;
}

// Forums shorten a long address with dots, and the piece that is left would be other cells.
bool isCutShort(Scanner text) {
  text.skipSpaces();
  return text.accept("...") || text.accept("…") || text.accept("%");
}

std::optional<Span> readObject(Scanner& text) {
  const Scanner start = text;
  acceptWord(text, "_");
  Span object{start.offset(), text.offset()};
  const Claim claim = strongestClaim(Scanner(start.rest().substr(0, object.end - object.start)));
  if (!claim.isBy("apgcode")) return std::nullopt;
  if (Scanner rule = text; rule.accept("/") && acceptWord(rule, "-")) {
    text = rule;
    object.end = text.offset();
  }
  if (isCutShort(text))
    throw text.error("the Catagolue address is cut short; copy the link itself");
  return object;
}

}  // namespace

std::vector<Span> findCatagolueObjects(std::string_view text) {
  const auto textOf = [text](const Span& span) {
    return text.substr(span.start, span.end - span.start);
  };
  std::vector<Span> objects;
  Scanner scanner(text);
  for (scanner.skipHashLines(); !scanner.atEnd() && objects.size() < kMostObjects;) {
    if (scanner.atLineEnd()) {
      scanner.skipHashLines();
    } else if (scanner.peek() != '/' || !scanner.accept("/object/")) {
      scanner.advance();
    } else if (const std::optional<Span> object = readObject(scanner)) {
      if (std::ranges::count(objects, textOf(*object), textOf) == 0) objects.push_back(*object);
    }
  }
  return objects;
}

}  // namespace life
