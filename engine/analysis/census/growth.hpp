#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace life::census {

// The population grows by `cells` in every `period` generations.
struct Growth {
  int64_t period;
  int64_t cells;
};

// The least period of growth in `recent`, the populations of consecutive generations, if it shows
// three times there and also holds throughout `earlier`, which are `interval` generations apart.
std::optional<Growth> findGrowth(std::span<const int64_t> recent, std::span<const int32_t> earlier,
                                 int interval);

}  // namespace life::census
