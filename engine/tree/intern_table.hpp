#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <span>
#include <utility>
#include <vector>

#include "tree/node.hpp"
#include "tree/prefetch.hpp"

namespace life {

// Holds each distinct Item once, under a small index that never changes. Index 0 is a
// default-constructed Item that is never looked up or freed. `Traits::key(item)` is what makes an
// item distinct, as an array of 64-bit words.
//
// Items lie in chunks, so growth copies nothing. The hash index is split into `Traits::kShards`
// shards that grow separately, so no insertion stalls for long; `Traits::shard(key, hash)` picks
// one. A shard is an open-addressed array, at most half full; an entry is 0 when free, else an
// item's index under six more bits of its hash, which spare most probes a visit to the item.
//
// A chunk's `used` bits say which of its slots hold items, and its `marked` bits which of those the
// collection under way will keep. New items fill the lowest free slots.
template <typename Item, typename Traits>
class InternTable {
 public:
  InternTable() { allocate(); }

  Item& operator[](uint32_t index) const { return chunkOf(index).items[index % kChunkItems]; }

  // The index of the item with this one's key. Calls `beforeAdding` first if it has to add it.
  template <typename BeforeAdding>
  [[gnu::always_inline]] uint32_t intern(const Item& item, const BeforeAdding& beforeAdding) {
    const auto key = Traits::key(item);
    const uint64_t hash = hashOf(key);
    Shard& shard = shardOf(key, hash);
    uint32_t slot = slotOf(hash) & shard.mask;
    for (uint32_t entry = 0; (entry = shard.entries[slot]) != 0; slot = (slot + 1) & shard.mask) {
      const uint32_t index = entry ^ tagOf(hash);
      if (index <= kIndexMask && equal(Traits::key((*this)[index]), key)) return index;
    }
    beforeAdding();
    const uint32_t index = allocate();
    (*this)[index] = item;
    add(shard, hash, index);
    return index;
  }

  // Finds the indices of up to kMostAtOnce items, and calls `onMissing(i)` for each place where it
  // found none. That happens now and then to an item that is present, too.
  //
  // A look-up waits twice for main memory, for the entry and then for the item. Each wait has a
  // short loop of its own, so that the processor overlaps many.
  template <typename Wanted, typename OnMissing>
  void findAll(std::span<const Wanted> wanted, uint32_t* indices, const OnMissing& onMissing) {
    struct Search {
      const uint32_t* entries;
      uint32_t tag;
      uint32_t place;
    };
    std::array<Search, kMostAtOnce> room;
    Search* end = room.data();
    const Wanted* const first = wanted.data();
    for (size_t i = 0, count = wanted.size(); i < count; ++i) {
      const auto key = std::bit_cast<Key>(first[i]);
      const uint64_t hash = hashOf(key);
      const Shard& shard = shardOf(key, hash);
      // The empty item is not searched for.
      indices[i] = 0;
      *end = {shard.entries + (slotOf(hash) & shard.mask), tagOf(hash), static_cast<uint32_t>(i)};
      end += static_cast<int>(!equal(key, Key{}));
    }
    const std::span searches(room.data(), end);
    for (const auto [entries, tag, place] : searches) {
      // Only an entry with the right tag is small without it.
      indices[place] =
          std::min({entries[0] ^ tag, entries[1] ^ tag, entries[2] ^ tag, kIndexMask + 1}) &
          kIndexMask;
    }
    for (const Search& search : searches) {
      prefetch(&(*this)[indices[search.place]]);
    }
    end = room.data();
    for (const Search& search : searches) {
      const uint32_t place = search.place;
      end->place = place;
      end += static_cast<int>(
          !equal(Traits::key((*this)[indices[place]]), std::bit_cast<Key>(first[place])));
    }
    for (const Search& search : std::span(room.data(), end)) onMissing(search.place);
  }

  size_t size() const { return size_; }
  size_t bytes() const { return (size_ * sizeof(Item)) + (entryCount_ * sizeof(uint32_t)); }
  size_t chunkCount() const { return chunks_.size(); }

  template <typename Visit>
  void forEachIn(size_t chunk, const Visit& visit) const {
    if (!chunks_[chunk]) return;
    for (uint32_t word = 0; word < kChunkWords; ++word) {
      for (uint64_t bits = chunks_[chunk]->used[word]; bits != 0; bits &= bits - 1) {
        const size_t index = (chunk * kChunkItems) + (word * 64) + std::countr_zero(bits);
        if (index != 0) visit(static_cast<uint32_t>(index));
      }
    }
  }

  // A collection marks what it keeps, calls `beginSweep`, then sweeps every chunk. Nothing may be
  // interned from the first mark to the last sweep. Returns whether the mark is new.
  bool mark(uint32_t index) {
    uint64_t& word = chunkOf(index).marked[index % kChunkItems / 64];
    const uint64_t bit = uint64_t{1} << (index % 64);
    if ((word & bit) != 0) return false;
    word |= bit;
    ++markCount_;
    return true;
  }

  void beginSweep() {
    mark(0);
    size_ = std::exchange(markCount_, 0);
    for (Shard& shard : shards_) shard = {};
    entryCount_ = 0;
    nextWord_ = 0;
    freeBits_ = 0;
  }

  void sweep(size_t chunk) {
    if (!chunks_[chunk]) return;
    chunks_[chunk]->used = std::exchange(chunks_[chunk]->marked, {});
    if (chunks_[chunk]->used == Bits{}) chunks_[chunk].reset();
    forEachIn(chunk, [this](uint32_t index) {
      const Key key = Traits::key((*this)[index]);
      const uint64_t hash = hashOf(key);
      add(shardOf(key, hash), hash, index);
    });
  }

 private:
  static constexpr uint32_t kIndexMask = (1U << kIndexBits) - 1;
  static constexpr uint32_t kChunkItems = 1U << 13;
  static constexpr uint32_t kChunkWords = kChunkItems / 64;
  static constexpr uint32_t kQuickProbes = 3;
  static constexpr uint32_t kFreeEntry = 0;
  static constexpr std::array<uint32_t, kQuickProbes> kFreeEntries{};

  using Key = decltype(Traits::key(Item()));
  using Bits = std::array<uint64_t, kChunkWords>;

  struct Chunk {
    alignas(64) std::array<Item, kChunkItems> items;
    Bits used{};
    Bits marked{};
  };

  struct Shard {
    // Points into `storage`, or at free entries until the shard is first used.
    const uint32_t* entries = kFreeEntries.data();
    // `storage` has a few free entries past the mask, so that quick probes need not wrap.
    uint32_t mask = 0;
    uint32_t count = 0;
    std::vector<uint32_t> storage;
  };

  static uint64_t hashOf(const Key& key) {
    constexpr std::array<uint64_t, 4> kOdd{0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F,
                                           0xD6E8FEB86659FD93, 0xA0761D6478BD642F};
    uint64_t sum = 0;
    for (size_t i = 0; i < key.size(); ++i)
      sum += std::rotl(key[i] * kOdd[i], static_cast<int>(i) * 16);
    return (sum ^ (sum >> 32)) * kOdd[0];
  }

  static bool equal(const Key& a, const Key& b) {
    uint64_t difference = 0;
    for (size_t i = 0; i < a.size(); ++i) difference |= a[i] ^ b[i];
    return difference == 0;
  }

  Shard& shardOf(const Key& key, uint64_t hash) {
    return shards_[Traits::shard(key, hash) % Traits::kShards];
  }
  static uint32_t slotOf(uint64_t hash) { return static_cast<uint32_t>(hash >> 32); }
  static uint32_t tagOf(uint64_t hash) { return static_cast<uint32_t>(hash) & ~kIndexMask; }
  Chunk& chunkOf(uint32_t index) const { return *chunks_[index / kChunkItems]; }

  static void place(Shard& shard, uint32_t slot, uint32_t entry) {
    while (shard.storage[slot & shard.mask] != kFreeEntry) ++slot;
    shard.storage[slot & shard.mask] = entry;
  }

  void add(Shard& shard, uint64_t hash, uint32_t index) {
    if (++shard.count * 2 > shard.mask) grow(shard);
    place(shard, slotOf(hash), index | tagOf(hash));
  }

  [[gnu::noinline]] void grow(Shard& shard) {
    const size_t entries = std::max<size_t>(16, (shard.mask + 1) * 2);
    std::vector<uint32_t> slots(shard.count);
    std::vector<uint32_t> old =
        std::exchange(shard.storage, std::vector<uint32_t>(entries + kQuickProbes - 1));
    entryCount_ += shard.storage.size() - old.size();
    shard.entries = shard.storage.data();
    shard.mask = static_cast<uint32_t>(entries - 1);

    // In three passes, so that no unpredictable branch comes between the visits to the items.
    size_t count = 0;
    for (const uint32_t entry : old) {
      old[count] = entry;
      count += entry != 0 ? 1 : 0;
    }
    for (size_t i = 0; i < count; ++i) {
      slots[i] = slotOf(hashOf(Traits::key((*this)[old[i] & kIndexMask])));
    }
    for (size_t i = 0; i < count; ++i) place(shard, slots[i], old[i]);
  }

  uint32_t allocate() {
    if (freeBits_ == 0) findFreeSlots();
    const uint32_t index = ((nextWord_ - 1) * 64) + std::countr_zero(freeBits_);
    *usedWord_ |= freeBits_ & (0 - freeBits_);
    freeBits_ &= freeBits_ - 1;
    ++size_;
    return index;
  }

  [[gnu::noinline]] void findFreeSlots() {
    for (; freeBits_ == 0; ++nextWord_) {
      if (nextWord_ > kIndexMask / 64) throw std::bad_alloc();
      const size_t chunk = nextWord_ / kChunkWords;
      if (chunk == chunks_.size()) chunks_.emplace_back();
      if (!chunks_[chunk]) chunks_[chunk] = std::make_unique<Chunk>();
      usedWord_ = &chunks_[chunk]->used[nextWord_ % kChunkWords];
      freeBits_ = ~*usedWord_;
    }
  }

  std::vector<std::unique_ptr<Chunk>> chunks_;
  std::vector<Shard> shards_{Traits::kShards};
  size_t size_ = 0;
  size_t entryCount_ = 0;
  size_t markCount_ = 0;
  // Slots are handed out 64 at a time: `freeBits_` has those left in the word before `nextWord_`.
  uint32_t nextWord_ = 0;
  uint64_t freeBits_ = 0;
  uint64_t* usedWord_ = nullptr;
};

}  // namespace life
