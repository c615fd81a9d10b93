#include "universe/step_size.hpp"

#include <map>

#include "core/limits.hpp"
#include "support/fixtures.hpp"

namespace life::test {
namespace {

TEST_CASE("steps add up to any distance, and no two share a label") {
  Dice dice(21);
  std::map<uint16_t, BigInt> byLabel;
  for (int round = 0; round < 400; ++round) {
    const int lowest = dice.between(0, round % 2 == 0 ? 16 : limits::kTreeLevels - 30);
    const int topDigit = lowest + dice.between(16, 24);
    for (BigInt left = BigInt(dice.between(1, 1 << 20)) << lowest; !left.isZero();) {
      const StepSize step = StepSize::lowDigitsOf(left, topDigit);
      REQUIRE(step.topDigit() <= topDigit);
      REQUIRE(step.generations() <= left);
      REQUIRE(step.scale() == (step.generations() - 1).bitLength());
      REQUIRE(byLabel.emplace(step.label(), step.generations()).first->second ==
              step.generations());
      left -= step.generations();
    }
  }
}

}  // namespace
}  // namespace life::test
