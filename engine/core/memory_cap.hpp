#pragma once

#include <cstddef>

#include "core/error.hpp"

namespace life {

// What to tell the user of a std::bad_alloc.
inline constexpr const char* kNoMoreMemory = "this device has no more memory to give";

// How much memory a game may use: what was asked for, or less on a device that will not give that.
//
// An allocation that fails in the middle of a step loses the generation, and leaves no room to save
// one. So whatever grows asks ahead for spare memory, and a refusal of that only lowers the cap.
class MemoryCap {
 public:
  explicit MemoryCap(size_t bytes) : asked_(bytes), bytes_(bytes) {}

  size_t bytes() const { return bytes_; }

  // Lowers the cap to `inUse`, unless the device can spare `spareFactor` times as much again.
  // Returns how far `inUse` may grow before this is due once more.
  size_t lowerUnlessSpare(size_t inUse, size_t spareFactor);

  // Says that a pattern does not fit, and whose limit that is.
  Error error() const;

 private:
  size_t asked_;
  size_t bytes_;
};

}  // namespace life
