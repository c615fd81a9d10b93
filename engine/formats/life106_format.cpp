// Life 1.06: the x and y of one live cell on each line.

#include <algorithm>
#include <cstdint>
#include <optional>

#include "formats/format.hpp"
#include "formats/life_header.hpp"
#include "text/characters.hpp"
#include "tree/pattern_rows.hpp"

namespace life {
namespace {

constexpr std::string_view kSeparators = ",;";
constexpr int kShortestLine = 4;

Evidence recognise(Scanner text) { return recogniseLifeHeader(text, "1.06"); }

// Takes a number of up to 18 digits off the front of the text.
std::optional<int64_t> takeShortInteger(std::string_view& text) {
  constexpr size_t kMostDigits = 18;
  const size_t first = !text.empty() && text[0] == '-' ? 1 : 0;
  const size_t most = std::min(text.size(), first + kMostDigits);
  uint64_t value = 0;
  size_t end = first;
  for (; end < most && isDigit(text[end]); ++end) value = (value * 10) + (text[end] - '0');
  if (end == first) return std::nullopt;
  text.remove_prefix(end);
  return static_cast<int64_t>(first == 0 ? value : 0 - value);
}

// Draws the lines that come next while each is just "x y", as nearly all of a large file's are, and
// says whether there were any.
bool drawPlainLines(Scanner& text, CellBuilder& builder) {
  constexpr size_t kBytesAtATime = size_t{1} << 14;
  const std::string_view data = text.rest().substr(0, kBytesAtATime);
  size_t drawn = 0;
  for (std::string_view rest = data;; drawn = data.size() - rest.size()) {
    while (!rest.empty() && isLineBreak(rest[0])) rest.remove_prefix(1);
    const std::optional<int64_t> x = takeShortInteger(rest);
    if (!x || rest.empty() || rest[0] != ' ') break;
    rest.remove_prefix(1);
    const std::optional<int64_t> y = takeShortInteger(rest);
    if (!y || rest.empty() || !isLineBreak(rest[0])) break;
    builder.drawAt(*x, *y);
  }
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
