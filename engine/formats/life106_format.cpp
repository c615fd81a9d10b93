// Life 1.06: the x and y of one live cell on each line.

#include <cstdint>

#include "formats/format.hpp"
#include "formats/life_header.hpp"
#include "tree/pattern_rows.hpp"

namespace life {
namespace {

constexpr std::string_view kSeparators = ",;";
constexpr int kShortestLine = 4;

Evidence recognise(Scanner text) { return recogniseLifeHeader(text, "1.06"); }

void read(Reading& reading) {
  Scanner& text = reading.text;
  while (reading.findLine(kSeparators)) {
    if (text.peek() == '#') {
      if (!skipLifeHeader(text)) readLifeHashLine(reading, reading.readHashKind());
      continue;
    }
    Point cell{text.readInteger("a cell's x and y"), 0};
    const size_t xEnd = text.offset();
    text.skipSpaces(kSeparators);
    if (text.offset() == xEnd) throw text.expected("a space and the cell's y");
    cell.y = text.readInteger("the cell's y");
    text.expectLineEnd(kSeparators);
    reading.pen.moveTo(cell);
    reading.pen.draw(1, 1);
  }
}

// Writes no `#` line but the first: many readers of this format take none.
Kept write(const Document& document, Writing& out) {
  const Scene& scene = document.scene;
  out.requireRoom(scene.cells.population() * kShortestLine);
  out << "#Life 1.06\n";
  forEachRun(scene.cells, [&out](const Point& start, int64_t length) {
    for (int64_t i = 0; i < length; ++i) out << start.x + i << " " << start.y << "\n";
  });
  return {.position = true, .edges = !scene.topology.isBounded()};
}

}  // namespace

extern const Format kLife106Format{"life106", "Life 1.06", ".lif", recognise, read, write};

}  // namespace life
