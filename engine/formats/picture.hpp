#pragma once

#include <cstdint>
#include <string_view>

#include "formats/cell_builder.hpp"
#include "formats/writing.hpp"
#include "text/scanner.hpp"

// Cells drawn a character each, as generation files, plaintext and Life 1.05 have them.
namespace life {

// A dead cell is always `.`, and `…` is three of them.
struct PictureStyle {
  char alive;
  // Also read as alive.
  char aliveToo;
  // What may stand between cells, besides spaces. Where there is nothing, spaces may not either.
  std::string_view separators;
  // What a message says was expected.
  std::string_view expectation;
};

// Reads up to the end of the line, and returns the number of cells.
int64_t readPictureRow(Scanner& text, CellBuilder& builder, const PictureStyle& style);

// Writes every cell of a box that holds all of the pattern.
void writePicture(const Pattern& pattern, const Box& box, const PictureStyle& style, Writing& out);

// The live cells' box, or the cell (0, 0) where nothing lives.
Box pictureBox(const Pattern& pattern);

}  // namespace life
