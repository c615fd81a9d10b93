#include "tree/quad_map.hpp"

#include <array>
#include <bit>
#include <utility>

namespace life {
namespace {

using Halves = std::array<uint64_t, 2>;

bool isEmpty(const Quad& quad) { return (quad.nw | quad.ne | quad.sw | quad.se) == kEmpty; }

}  // namespace

size_t QuadMap::indexFor(const Quad& key) const {
  const auto [north, south] = std::bit_cast<Halves>(key);
  const uint64_t mixed = (north * 0x9E3779B97F4A7C15) + (south * 0xC2B2AE3D27D4EB4F);
  const size_t last = slots_.size() - 1;
  for (size_t index = ((mixed ^ (mixed >> 32)) * 0xD6E8FEB86659FD93) >> 32;; ++index) {
    const auto [otherNorth, otherSouth] = std::bit_cast<Halves>(slots_[index & last].key);
    if ((otherNorth == north && otherSouth == south) || (otherNorth | otherSouth) == 0)
      return index & last;
  }
}

const uint32_t* QuadMap::find(const Quad& key) const {
  const Slot& slot = slots_[indexFor(key)];
  return isEmpty(slot.key) ? nullptr : &slot.value;
}

void QuadMap::add(const Quad& key, uint32_t value) {
  if (size_ == slots_.size() / 4 * 3) {
    const std::vector<Slot> before = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
    for (const Slot& slot : before) {
      if (!isEmpty(slot.key)) slots_[indexFor(slot.key)] = slot;
    }
  }
  slots_[indexFor(key)] = {key, value};
  ++size_;
}

}  // namespace life
