#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "universe/tile_grid.hpp"

namespace life {

// A set of tiles, a bit for each index. Taking them in index order follows their order in memory.
class TileSet {
 public:
  void add(TileIndex index) {
    if (index / 64 >= words_.size()) [[unlikely]]
      words_.resize((index / 64) + 1);
    words_[index / 64] |= uint64_t{1} << (index % 64);
  }

  // Takes tiles out one by one for as long as `visit` returns true; it must not add any. Returns
  // whether it got to the end.
  template <typename Visit>
  bool drain(const Visit& visit) {
    TileIndex first = 0;
    for (uint64_t& word : words_) {
      while (word != 0) {
        const TileIndex index = first + std::countr_zero(word);
        word &= word - 1;
        if (!visit(index)) return false;
      }
      first += 64;
    }
    return true;
  }

 private:
  std::vector<uint64_t> words_;
};

}  // namespace life
