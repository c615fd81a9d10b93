#pragma once

#include <bit>
#include <cstdint>

#include "core/big_int.hpp"

namespace life {

// How far HashLife goes in one pass over the tree: `odd` * 2^`exponent` generations. So that its
// label is short, a step is either under 2^kShortBits or has at most kLongDigits binary digits.
struct StepSize {
  static constexpr int kShortBits = 15;
  static constexpr int kLongDigits = 5;

  uint32_t odd = 1;
  int exponent = 0;

  // The step that takes away the lowest digits of a number, and none above `topDigit`. If those are
  // all zero it is 2^topDigit.
  static StepSize lowDigitsOf(const BigInt& generations, int topDigit) {
    StepSize step;
    while (step.exponent < topDigit && !generations.bit(step.exponent)) ++step.exponent;
    for (int i = 1, digit = step.exponent + 1;
         digit <= topDigit && (digit < kShortBits || i < kLongDigits); ++i, ++digit) {
      if (generations.bit(digit)) step.odd |= 1U << i;
    }
    return step;
  }

  BigInt generations() const { return BigInt(odd) << exponent; }
  int topDigit() const { return exponent + std::bit_width(odd / 2); }
  // The least n for which this is at most 2^n.
  int scale() const { return exponent + std::bit_width(odd - 1); }
  // Differs for any two steps that fit in a tree.
  uint16_t label() const {
    if (topDigit() < kShortBits) return odd << exponent;
    return (1U << kShortBits) | (exponent << (kLongDigits - 1)) | (odd / 2);
  }
  bool operator==(const StepSize&) const = default;
};

}  // namespace life
