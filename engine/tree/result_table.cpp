#include "tree/result_table.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "tree/prefetch.hpp"

namespace life {
namespace {

Quad inSpareBits(uint16_t label) {
  const auto part = [&](int i) { return ((label >> (4 * i)) & 15U) << kIndexBits; };
  return {part(0), part(1), part(2), part(3)};
}

}  // namespace

inline ResultTable::Key ResultTable::keyOf(const Quad& square, const Quad& label) {
  const uint64_t north = std::bit_cast<Halves>(square)[0] | std::bit_cast<Halves>(label)[0];
  const uint64_t south = std::bit_cast<Halves>(square)[1] | std::bit_cast<Halves>(label)[1];
  // The first factor is odd, so nothing of `north` is lost.
  return {(north * 0x9E3779B97F4A7C15) + (south * 0xC2B2AE3D27D4EB4F), south};
}

// No loop here has a branch that could be mispredicted.
std::span<const ResultTable::Place> ResultTable::findAll(std::span<const Quad> squares,
                                                         uint16_t label, NodeId* results) {
  struct Search {
    Key key;
    const Bucket* bucket;
    uint32_t place;
  };
  const Quad labelBits = inSpareBits(label);
  const Shard* const shards = shards_.data();
  const Quad* const first = squares.data();
  Place* const places = places_.data();

  Place* occupied = places;
  for (size_t place = 0, count = squares.size(); place < count; ++place) {
    const auto [north, south] = std::bit_cast<Halves>(first[place]);
    results[place] = kEmpty;
    *occupied = place;
    occupied += static_cast<int>((north | south) != 0);
  }
  std::array<Search, kMostAtOnce> room;
  Search* end = room.data();
  for (const Place place : std::span(places, occupied)) {
    const Shard& shard = shards[ageOf(first[place]) % kShards];
    const Key key = keyOf(first[place], labelBits);
    *end++ = {key, &shard.buckets[shard.homeOf(key)], place};
  }
  const std::span searches(room.data(), end);
#pragma GCC unroll 4
  for (const Search& search : searches) prefetch(search.bucket);

  Place* missing = places;
  for (const auto [key, bucket, place] : searches) {
    const auto& keys = bucket->keys;
    const auto isPastFirst = static_cast<uint32_t>(keys[0].hash != key.hash);
    const uint32_t slot = isPastFirst << static_cast<uint32_t>(keys[1].hash != key.hash);
    const uint64_t difference = (keys[slot].hash ^ key.hash) | (keys[slot].south ^ key.south);
    results[place] = bucket->results[slot];
    *missing = place;
    missing += static_cast<int>(difference != 0);
  }
  for (const Place place : std::span(places, missing)) results[place] = kEmpty;
  return {places, missing};
}

inline void ResultTable::Shard::add(const Key& key, NodeId result) const {
  Bucket& bucket = storage[homeOf(key)];
  bucket.keys = {key, bucket.keys[0], bucket.keys[1]};
  bucket.results = {result, bucket.results[0], bucket.results[1]};
}

void ResultTable::addAll(std::span<const Quad> squares, uint16_t label, const NodeId* results,
                         uint32_t worth) {
  const Quad labelBits = inSpareBits(label);
  for (const Quad& square : squares) {
    Shard& shard = shards_[ageOf(square) % kShards];
    if (shard.room < worth) grow(shard);
    shard.room -= worth;
    shard.add(keyOf(square, labelBits), *results++);
  }
}

[[gnu::noinline]] void ResultTable::grow(Shard& shard) {
  const uint32_t size = std::max<uint32_t>(4, shard.size * 2);
  const auto old = std::exchange(shard.storage, std::make_unique<Bucket[]>(size));
  const uint32_t oldSize = std::exchange(shard.size, size);
  shard.buckets = shard.storage.get();
  shard.room = (size - oldSize) * kSlots;
  bucketCount_ += size - oldSize;
  for (const Bucket& bucket : std::span(old.get(), oldSize)) {
#pragma GCC unroll 1
    for (uint32_t slot = kSlots; slot-- > 0;) {
      if (bucket.keys[slot].hash != 0) shard.add(bucket.keys[slot], bucket.results[slot]);
    }
  }
}

void ResultTable::clear() {
  for (Shard& shard : shards_) shard = {};
  bucketCount_ = 0;
}

}  // namespace life
