#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "tree/node.hpp"

namespace life {

// A cache of HashLife's results: for a square and a step, the node that the square's centre
// becomes.
//
// A square is named by its quarters. Most squares overlap others and are in no pattern, so they
// never become nodes. A step is named by a 16-bit label, which a key has in bits that no id uses.
//
// Keys lie beside their results, three to a bucket of one cache line, newest first, so a look-up
// waits for memory once. A fourth key pushes out the oldest, since working a few results out again
// costs less than looking further for all. The buckets are split into shards by `ageOf` the square.
// A shard doubles once it has been given as many keys as it has slots, so one whose results keep
// coming back grows until they stay.
class ResultTable {
 public:
  using Place = uint16_t;

  // For up to kMostAtOnce squares. Gives the results that are known and kEmpty for the others,
  // whose places in `squares` it returns. That list is good until the next call. Empty space stays
  // empty.
  std::span<const Place> findAll(std::span<const Quad> squares, uint16_t label, NodeId* results);
  // Each counts as `worth` keys, from 1 to 4, so that costly results are seldom pushed out.
  void addAll(std::span<const Quad> squares, uint16_t label, const NodeId* results, uint32_t worth);
  void clear();
  size_t bytes() const { return bucketCount_ * sizeof(Bucket); }

 private:
  static constexpr size_t kShards = 1024;
  static constexpr uint32_t kSlots = 3;

  // The hash takes the place of the northern quarters, which follow from it and the southern ones.
  // An unused key is all zero.
  struct Key {
    uint64_t hash;
    uint64_t south;
  };
  struct alignas(64) Bucket {
    std::array<Key, kSlots> keys;
    std::array<NodeId, kSlots> results;
  };
  struct Shard {
    // Points into `storage`, or at one unused bucket until the shard has its own.
    const Bucket* buckets = &kUnusedBucket;
    uint32_t size = 0;
    // How many more keys it takes before it grows.
    uint32_t room = 0;
    std::unique_ptr<Bucket[]> storage;

    uint32_t homeOf(const Key& key) const { return ((key.hash >> 32) * size) >> 32; }
    void add(const Key& key, NodeId result) const;
  };
  static constexpr Bucket kUnusedBucket{};

  static Key keyOf(const Quad& square, const Quad& label);
  void grow(Shard& shard);

  std::vector<Shard> shards_{kShards};
  size_t bucketCount_ = 0;
  std::vector<Place> places_ = std::vector<Place>(kMostAtOnce);
};

}  // namespace life
