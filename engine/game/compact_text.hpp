#pragma once

#include <cstddef>
#include <optional>

#include "formats/formats.hpp"

namespace life {

// A short file that opens again as exactly this document, for autosaves and links. Nothing if there
// is none, or if the pattern has over `mostNodes` distinct nodes. Those decide both the file's
// length and the time that it takes, and are counted before anything is written.
std::optional<WriteResult> compactText(const Document& document, size_t mostNodes);

}  // namespace life
