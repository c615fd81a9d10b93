#pragma once

#include <array>
#include <cstdint>

#include "kernel/lanes.hpp"

namespace life {

// Remembers what became of small windows of cells. Once a soup has settled, nearly all the work is
// the same few phases of its spaceships and oscillators.
//
// `entries_` is a ring in order of age, and is not touched until it is needed. `slots_` has, by
// hash, more of the hash that last came there, and the entry that last had it, which may since have
// been replaced. A window gets an entry only when it comes again, so chaos touches only `slots_`.
class WindowMemo {
 public:
  enum class Answer : uint8_t { Recalled, Wanted, Unknown };

  WindowMemo() { entries_[0].count = 0; }

  // If it can, replaces `count` vectors with the `count - generations` that they become. After
  // `Wanted`, the next call must be `learn`, with those.
  Answer recall(Lanes* rows, int count, int generations);
  void learn(const Lanes* rows);

 private:
  static constexpr int kMostVectors = 16;
  static constexpr int kSlotBits = 14;

  struct Slot {
    uint16_t check = 0;
    uint16_t entry = 0;
  };
  struct Entry {
    int count;
    int generations;
    std::array<Lanes, kMostVectors> before;
    std::array<Lanes, kMostVectors> after;
  };

  std::array<Slot, 1 << kSlotBits> slots_;
  uint16_t newest_ = 0;
  std::array<Entry, 2048> entries_;
};

}  // namespace life
