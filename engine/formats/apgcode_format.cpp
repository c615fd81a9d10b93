// apgcodes, such as "xq4_153": a prefix, then strips five rows tall, a character for each column.
// A `/` and a rule may follow, as in a Catagolue address.

#include <array>
#include <bit>
#include <cstdint>
#include <string>

#include "core/joined.hpp"
#include "core/plural.hpp"
#include "formats/format.hpp"
#include "text/characters.hpp"

namespace life {
namespace {

constexpr int kStripRows = 5;

bool isCodeOfCells(Scanner text) {
  const bool hasKind = text.accept("xs") || text.accept("xp") || text.accept("xq");
  return hasKind && !text.readDigits().empty() && text.accept("_");
}

// What a code stands for, if it is of a kind that only names an object.
const char* kindWithoutCells(Scanner text) {
  if (text.accept("ov_")) return "an oversized object";
  if (text.accept("zz_")) return "a pattern that was not classified";
  const bool grows = text.accept("yl") && !text.readDigits().empty() && text.accept("_");
  return grows ? "a growing pattern" : nullptr;
}

Evidence recognise(Scanner text) {
  text.skipHashLines();
  return isCodeOfCells(text) || kindWithoutCells(text) != nullptr ? Evidence::Marker
                                                                  : Evidence::None;
}

// Without a short cut, because digits and letters come in no order that could be predicted.
bool isBase36(char c) { return isDigit(c) != isLetter(c); }

int readBase36(Scanner& text) {
  const char c = toLower(text.peek());
  if (!isBase36(c)) throw text.expected("a digit or a letter of the apgcode");
  text.advance();
  return isDigit(c) ? c - '0' : c - 'a' + 10;
}

// The columns that a character other than `z` stands for: a column's cells, then empty ones.
struct Columns {
  unsigned firstCells;
  int count;
};

Columns readColumns(Scanner& text) {
  constexpr int kW = 32;
  constexpr int kY = 34;
  const int value = readBase36(text);
  if (value < kW) return {static_cast<unsigned>(value), 1};
  return {0, value == kY ? 4 + readBase36(text) : 2 + value - kW};
}

bool atCodeEnd(const Scanner& text) {
  return text.atLineEnd() || text.peek() == '/' || spaceSize(text.rest()) != 0;
}

// Draws up to the next `z`, a word of columns at a time, and returns the number of live cells.
int64_t readStrip(Reading& reading, int64_t top) {
  Scanner& text = reading.text;
  const auto atStripEnd = [&text] {
    const char c = toLower(text.peek());
    return isBase36(c) ? c == 'z' : atCodeEnd(text);
  };
  int64_t population = 0;
  for (int64_t left = 0; !atStripEnd(); reading.reportProgress()) {
    std::array<uint64_t, kStripRows> rows{};
    int width = 0;
    while (width < 64 && !atStripEnd()) {
      const auto [cells, count] = readColumns(text);
      for (int y = 0; y < kStripRows; ++y) rows[y] |= uint64_t{(cells >> y) & 1} << width;
      width += count;
    }
    for (int y = 0; y < kStripRows; ++y) {
      reading.builder.moveTo({left, top + y});
      reading.builder.draw(rows[y], 0);
      population += std::popcount(rows[y]);
    }
    left += width;
  }
  return population;
}

void read(Reading& reading) {
  Scanner& text = reading.text;
  while (reading.findLine() && text.peek() == '#') reading.readHashRemark(reading.readHashKind());
  if (const char* kind = kindWithoutCells(text)) {
    throw text.error(joined(
        {"this apgcode names ", kind, " and holds no cells; open the pattern's RLE instead"}));
  }
  const Scanner start = text;
  const bool isStillLife = text.accept("xs");
  if (!isStillLife) text.advance(2);
  const BigInt number = text.readNatural("a number");
  text.accept("_");
  if (atCodeEnd(text)) throw text.expected("the apgcode's cells");

  int64_t population = readStrip(reading, 0);
  for (int64_t top = kStripRows; text.accept("z"); top += kStripRows) {
    population += readStrip(reading, top);
  }
  if (text.accept("/")) reading.readRule();
  if (reading.findLine() && isCodeOfCells(text)) reading.skipOtherPatterns(isCodeOfCells);
  if (reading.findLine()) throw text.expectedLine("nothing after the apgcode");
  if (isStillLife && number != population) {
    reading.warn(joined({"the prefix promises ", counted(number, "live cell"),
                         ", but the code has ", population}),
                 start.place());
  }
}

}  // namespace

extern const Format kApgcodeFormat{"apgcode", "apgcode", ".apg", recognise, read};

}  // namespace life
