#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "tree/node.hpp"

namespace life {

// Numbers by Quad, for walks that meet millions. It allocates nothing for an entry.
//
// `slots_` is a power of two long, and at most three quarters full. An entry is in the
// first slot from its hash on that was free. A free slot's key is the empty Quad, which therefore
// cannot be a key.
class QuadMap {
 public:
  size_t size() const { return size_; }
  // Null if there is none. Good until the next `add`.
  const uint32_t* find(const Quad& key) const;
  // The key must be new.
  void add(const Quad& key, uint32_t value);

 private:
  struct Slot {
    Quad key;
    uint32_t value = 0;
  };

  // Of the key's slot, or of the free one where it would go.
  size_t indexFor(const Quad& key) const;

  std::vector<Slot> slots_ = std::vector<Slot>(8);
  size_t size_ = 0;
};

}  // namespace life
