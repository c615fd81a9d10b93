#pragma once

#include <span>

#include "formats/format.hpp"

namespace life {

// Every format. Of two with equal evidence, or with one extension, the earlier wins.
std::span<const Format* const> formatTable();

}  // namespace life
