#include "formats/picture.hpp"

#include <cstddef>

#include "core/limits.hpp"
#include "tree/pattern_rows.hpp"

namespace life {
namespace {

// Draws cells up to the first other character, and returns how many.
size_t drawAdjacentCells(Scanner& text, CellBuilder& builder, const PictureStyle& style) {
  const size_t start = text.offset();
  for (int width = 64; width == 64;) {
    uint64_t cells = 0;
    width = 0;
    for (const char c : text.rest().substr(0, 64)) {
      const int alive = static_cast<int>(c == style.alive) | static_cast<int>(c == style.aliveToo);
      if (alive + static_cast<int>(c == '.') == 0) break;
      cells |= static_cast<uint64_t>(alive) << width++;
    }
    text.advance(width);
    builder.draw(cells, width);
  }
  return text.offset() - start;
}

size_t sizeOf(const BigInt& count) {
  return static_cast<size_t>(count.clamped(0, limits::kTextBytes));
}

}  // namespace

int64_t readPictureRow(Scanner& text, CellBuilder& builder, const PictureStyle& style) {
  int64_t width = 0;
  while (!text.atLineEnd()) {
    if (const size_t drawn = drawAdjacentCells(text, builder, style); drawn != 0) {
      width += static_cast<int64_t>(drawn);
    } else if (text.accept("…")) {
      builder.moveRight(3);
      width += 3;
    } else {
      throw text.expected(style.expectation);
    }
    Scanner next = text;
    next.skipSpaces(style.separators);
    if (next.atLineEnd() || !style.separators.empty()) text = next;
  }
  return width;
}

void writePicture(const Pattern& pattern, const Box& box, const PictureStyle& style, Writing& out) {
  out.requireRoom((box.width + 1) * box.height);
  const size_t width = sizeOf(box.width);
  size_t column = 0;
  size_t row = 0;
  const auto fillUpTo = [&](size_t toColumn, size_t toRow) {
    for (; row < toRow; ++row, column = 0) {
      out.repeat('.', width - column);
      out << "\n";
    }
    out.repeat('.', toColumn - column);
    column = toColumn;
  };
  forEachRun(pattern, [&](const Point& start, int64_t length, State /*state*/) {
    fillUpTo(sizeOf(start.x - box.x), sizeOf(start.y - box.y));
    out.repeat(style.alive, static_cast<size_t>(length));
    column += static_cast<size_t>(length);
  });
  fillUpTo(0, sizeOf(box.height));
}

Box pictureBox(const Pattern& pattern) { return pattern.bounds().value_or(Box{0, 0, 1, 1}); }

}  // namespace life
