#pragma once

#include <array>
#include <optional>

#include "core/big_int.hpp"
#include "rules/fates.hpp"
#include "tree/scene.hpp"
#include "universe/universe.hpp"

namespace life {

// How many cells meet each Fate but None, in the enumeration's order.
using Tally = std::array<BigInt, static_cast<size_t>(Fate::None)>;

// Of a universe that grew from `start`; nothing if it is too large to count in a moment, or its
// rule has no teaching marks.
std::optional<Tally> tallyFates(Universe& present, const Scene& start);

}  // namespace life
