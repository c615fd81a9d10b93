#include "analysis/census/growth.hpp"

#include <numeric>
#include <vector>

namespace life::census {
namespace {

// The least period of the changes from one population to the next, by Knuth, Morris and Pratt's
// longest start that is also an end.
size_t periodOfChanges(std::span<const int64_t> populations) {
  const auto change = [&](size_t i) { return populations[i + 1] - populations[i]; };
  std::vector<size_t> overlap(populations.size() - 1);
  for (size_t i = 1, length = 0; i < overlap.size(); ++i) {
    while (length > 0 && change(i) != change(length)) length = overlap[length - 1];
    if (change(i) == change(length)) ++length;
    overlap[i] = length;
  }
  return overlap.size() - overlap.back();
}

}  // namespace

std::optional<Growth> findGrowth(std::span<const int64_t> recent, std::span<const int32_t> earlier,
                                 int interval) {
  const size_t period = periodOfChanges(recent);
  if (3 * period >= recent.size() || recent[period] <= recent[0]) return std::nullopt;
  const Growth growth{static_cast<int64_t>(period), recent[period] - recent[0]};

  const int64_t span = std::lcm(growth.period, interval);
  const auto apart = static_cast<size_t>(span / interval);
  if (apart >= earlier.size()) return std::nullopt;
  for (size_t i = apart; i < earlier.size(); ++i) {
    if (earlier[i] - earlier[i - apart] != span / growth.period * growth.cells) return std::nullopt;
  }
  return growth;
}

}  // namespace life::census
