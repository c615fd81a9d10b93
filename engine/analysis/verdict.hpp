#pragma once

#include <cstdint>
#include <string>

#include "core/big_int.hpp"
#include "core/geometry.hpp"

namespace life {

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

}  // namespace life
