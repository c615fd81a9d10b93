// Life 1.06: the x and y of one live cell on each line.

#include <cstdint>
#include <optional>
#include <utility>

#include "formats/format.hpp"
#include "formats/life_header.hpp"
#include "text/characters.hpp"
#include "tree/pattern_rows.hpp"

namespace life {
namespace {

constexpr std::string_view kSeparators = ",;";
constexpr int kShortestLine = 4;

Evidence recognise(Scanner text) { return recogniseLifeHeader(text, "1.06"); }

// Takes a number of up to 18 digits. Something that is no digit must come before the text's end.
[[gnu::always_inline]] inline std::optional<int64_t> takeShortInteger(const char*& text) {
  constexpr int kMostDigits = 18;
  const bool isNegative = *text == '-';
  const char* const first = text += static_cast<int>(isNegative);
  uint64_t value = 0;
  for (; isDigit(*text); ++text) value = (value * 10) + (*text - '0');
  if (text == first || text - first > kMostDigits) return std::nullopt;
  return static_cast<int64_t>(isNegative ? 0 - value : value);
}

// Draws the lines that come next while each is just "x y", as nearly all of a large file's are, and
// says whether there were any.
bool drawPlainLines(Scanner& text, CellBuilder& builder) {
  constexpr size_t kBytesAtATime = size_t{1} << 12;
  constexpr int64_t kWordBits = 64;
  std::string_view data = text.rest().substr(0, kBytesAtATime);
  data = data.substr(0, data.find_last_of("\r\n") + 1);
  // Cells that follow each other in one word of a row are drawn together.
  GridKey word;
  uint64_t cells = 0;
  size_t drawn = 0;
  while (drawn < data.size()) {
    const char* next = &data[drawn];
    if (isLineBreak(*next)) {
      ++drawn;
      continue;
    }
    const std::optional<int64_t> x = takeShortInteger(next);
    if (!x || *next++ != ' ') break;
    const std::optional<int64_t> y = takeShortInteger(next);
    if (!y || !isLineBreak(*next)) break;
    if (const GridKey place{*x & -kWordBits, *y}; place != word) {
      builder.drawAt(std::exchange(word, place), std::exchange(cells, 0));
    }
    cells |= uint64_t{1} << (*x - word.x);
    drawn = next + 1 - data.data();
  }
  builder.drawAt(word, cells);
  text.advance(drawn);
  return drawn != 0;
}

void readCell(Scanner& text, CellBuilder& builder) {
  Point cell{text.readInteger("a cell's x and y"), 0};
  const size_t xEnd = text.offset();
  text.skipSpaces(kSeparators);
  if (text.offset() == xEnd) throw text.expected("a space and the cell's y");
  cell.y = text.readInteger("the cell's y");
  text.expectLineEnd(kSeparators);
  builder.moveTo(cell);
  builder.draw(1, 1);
}

void read(Reading& reading) {
  Scanner& text = reading.text;
  const auto readLines = [&] {
    if (text.peek() == '#') {
      if (!skipLifeHeader(reading)) readLifeHashLine(reading, reading.readHashKind());
    } else if (!drawPlainLines(text, reading.builder)) {
      readCell(text, reading.builder);
    }
    return true;
  };
  reading.repeat(readLines, kSeparators);
}

// Writes no `#` line but the first: many readers of this format take none.
Kept write(const Document& document, Writing& out) {
  const Scene& scene = document.scene;
  out.requireRoom(scene.cells.population() * kShortestLine);
  out.checkCoordinatesForGolly(scene.cells);
  out << "#Life 1.06\n";
  forEachRun(scene.cells, [&out](const Point& start, int64_t length, State /*state*/) {
    for (int64_t i = 0; i < length; ++i) out << start.x + i << " " << start.y << "\n";
  });
  return {.position = true, .edges = scene.topology.isPlane()};
}

}  // namespace

extern const Format kLife106Format{"life106", "Life 1.06", ".lif", recognise, read, write};

}  // namespace life
