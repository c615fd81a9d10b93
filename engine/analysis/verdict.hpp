#pragma once

#include <cstdint>
#include <string>

#include "core/big_int.hpp"
#include "core/geometry.hpp"

namespace life {

// How a pattern repeats: every `period` generations, at the least, having moved by `displacement`.
struct Cycle {
  int64_t period;
  Point displacement;
  bool isEmpty;
};

// What a pattern becomes in the end.
struct Verdict {
  enum class Kind : uint8_t { Died, Still, Oscillator, Spaceship };

  Kind kind;
  // The first generation of which it is true.
  BigInt since;
  BigInt period;
  // In one period.
  Point displacement;
  std::string text;
};

// The verdict on a pattern that enters the cycle at generation `since`.
Verdict verdictOn(const Cycle& cycle, const BigInt& since);

}  // namespace life
