#include "core/memory_cap.hpp"

#include <algorithm>
#include <cstdint>
#include <new>
#include <string>

#include "core/joined.hpp"

namespace life {
namespace {

constexpr size_t kLeastCap = size_t{1} << 20;
// With the largest cap, this still fits in WASM's 4 GiB.
constexpr size_t kMostSpareBytes = size_t{512} << 20;

// WASM's memory never shrinks, so what the device has given once stays there to be used. Until then
// its pages are untouched.
bool canAllocate(size_t bytes) {
  // Volatile, or the compiler would leave out the allocation and assume that it succeeds.
  void* volatile block = ::operator new(bytes, std::nothrow);
  const bool isGiven = block != nullptr;
  ::operator delete(block);
  return isGiven;
}

}  // namespace

size_t MemoryCap::lowerUnlessSpare(size_t inUse, size_t spareFactor) {
  const auto spare = static_cast<size_t>(
      std::min<uint64_t>({uint64_t{inUse} * spareFactor, asked_, kMostSpareBytes}));
  const size_t lowered = std::max(inUse, kLeastCap);
  if (lowered < bytes_ && !canAllocate(spare)) bytes_ = lowered;
  return std::max(inUse + (inUse / 8), kLeastCap);
}

Error MemoryCap::error() const {
  const std::string size = joined({bytes_ >> 20, " MiB"});
  return Error(bytes_ < asked_
                   ? "the pattern needs more than this device's memory limit, which leaves it " +
                         size
                   : "the pattern needs more than the memory limit of " + size);
}

}  // namespace life
