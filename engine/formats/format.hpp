#pragma once

#include <cstdint>

#include "formats/formats.hpp"
#include "formats/reading.hpp"
#include "formats/writing.hpp"
#include "text/scanner.hpp"

namespace life {

// How sure a format is that a text is its own, from least to most.
enum class Evidence : uint8_t {
  None,
  // Bare data of the right shape. Not enough for a `.txt`.
  Shape,
  // A line of this format's that could also be another's title or afterword.
  Marker,
  // Such a line with this format's data below it.
  MarkerAndData,
  // The format's own opening.
  Signature,
};

// Which parts of one document a reader will find again. The cells always are.
struct Kept {
  bool position = false;
  bool rule = false;
  bool edges = false;
  bool generation = false;
  bool description = false;
  bool ruleFile = false;
};

inline constexpr Kept kEverything{true, true, true, true, true, true};

// One file format. Each is defined in a file of its own and listed in format_table.cpp.
struct Format {
  std::string_view id;
  std::string_view title;
  std::string_view extension;
  // Gets the text from its first character that is not white space.
  Evidence (*recognise)(Scanner text);
  void (*read)(Reading& reading);
  // Null for a format that is only read.
  Kept (*write)(const Document& document, Writing& out) = nullptr;
  // Whether it can tell more than live cells from dead ones.
  bool holdsStates = false;
};

}  // namespace life
