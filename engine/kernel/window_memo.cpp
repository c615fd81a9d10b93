#include "kernel/window_memo.hpp"

#include <utility>

namespace life {
namespace {

uint64_t hashOf(const Lanes* rows, int count) {
  using Quarters = uint32_t __attribute__((vector_size(16)));
  Quarters factors{0x9E3779B1, 0x85EBCA6B, 0xC2B2AE35, 0x27D4EB2F};
  Quarters sums{};
  for (int i = 0; i < count; ++i) {
    factors *= 0x2C1B3C6D;
    sums += __builtin_bit_cast(Quarters, rows[i] ^ (rows[i] >> 17)) * factors;
  }
  const auto halves = __builtin_bit_cast(Lanes, sums);
  return (halves[0] + (halves[1] * 0x9E3779B97F4A7C15) + count) * 0xD6E8FEB86659FD93;
}

bool areEqual(const Lanes* a, const Lanes* b, int count) {
  Lanes differences{};
  for (int i = 0; i < count; ++i) differences |= a[i] ^ b[i];
  return (differences[0] | differences[1]) == 0;
}

// Volatile, or this becomes `memcpy`: a call out of WASM that takes longer than a few vectors.
void copy(const Lanes* source, int count, volatile Lanes* target) {
  for (int i = 0; i < count; ++i) target[i] = source[i];
}

}  // namespace

WindowMemo::Answer WindowMemo::recall(Lanes* rows, int count, int generations) {
  if (count > kMostVectors) return Answer::Unknown;
  const uint64_t hash = hashOf(rows, count);
  Slot& slot = slots_[hash >> (64 - kSlotBits)];
  const auto check = static_cast<uint16_t>(hash >> 32);
  if (std::exchange(slot.check, check) != check) return Answer::Unknown;

  const Entry& known = entries_[slot.entry];
  if (known.count == count && known.generations == generations &&
      areEqual(known.before.data(), rows, count)) {
    copy(known.after.data(), count - generations, rows);
    return Answer::Recalled;
  }
  slot.entry = newest_ = (newest_ + 1) % entries_.size();
  Entry& entry = entries_[newest_];
  entry.count = count;
  entry.generations = generations;
  copy(rows, count, entry.before.data());
  return Answer::Wanted;
}

void WindowMemo::learn(const Lanes* rows) {
  Entry& entry = entries_[newest_];
  copy(rows, entry.count - entry.generations, entry.after.data());
}

}  // namespace life
