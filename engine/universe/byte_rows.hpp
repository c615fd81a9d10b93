#pragma once

#include <cstdint>

#include "core/area.hpp"
#include "core/cell_view.hpp"

// Work on rectangles of cells of a byte each, eight at a time.
namespace life {

// The smallest part of an area that holds all the cells in which two views of it differ.
Area whereDifferent(CellView a, CellView b, const Area& area);

void copyCells(CellView from, const Area& area, CellTarget to);

// The cells whose state has any of these bits.
int countLive(CellView cells, const Area& area, State liveBits);

}  // namespace life
