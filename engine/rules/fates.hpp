#pragma once

#include <cstdint>

namespace life {

// What becomes of a cell. A Mismatch is a death with neither too few neighbours nor too many, which
// Conway's rule does not have. In Decay a dying cell ages. None is a dead cell that stays dead, or
// anything that these words do not fit.
enum class Fate : uint8_t {
  Underpopulation,
  Survival,
  Overcrowding,
  Mismatch,
  Reproduction,
  Decay,
  None
};

// The fewest and the most neighbours with which a cell can survive, which tell why one dies.
class SurvivalRange {
 public:
  void add(int neighbours) {
    if (most_ < 0 || neighbours < fewest_) fewest_ = neighbours;
    if (neighbours > most_) most_ = neighbours;
  }

  Fate fateOf(bool isAlive, bool lives, int neighbours) const {
    if (!isAlive) return lives ? Fate::Reproduction : Fate::None;
    if (lives) return Fate::Survival;
    if (most_ < 0) return Fate::Mismatch;
    if (neighbours < fewest_) return Fate::Underpopulation;
    return neighbours > most_ ? Fate::Overcrowding : Fate::Mismatch;
  }

 private:
  int fewest_ = 0;
  int most_ = -1;
};

}  // namespace life
