#pragma once

#include <array>
#include <optional>

#include "analysis/fates.hpp"
#include "core/big_int.hpp"
#include "game/timeline.hpp"

namespace life {

// How many cells meet each Fate but None, in the enumeration's order.
using Tally = std::array<BigInt, static_cast<size_t>(Fate::None)>;

// Of the present; nothing if that is too large to count in a moment.
std::optional<Tally> tallyFates(Timeline& timeline);

}  // namespace life
