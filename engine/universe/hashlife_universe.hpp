#pragma once

#include <cstddef>
#include <optional>

#include "universe/hashlife_recursion.hpp"
#include "universe/universe.hpp"

namespace life {

// Life on the plane by HashLife: the algorithm for regular patterns and long jumps.
//
// It goes in steps of a power of two, which double for as long as memory allows. When the store is
// full it collects and carries on. When that frees too little, it drops every result and starts the
// step again, and after that halves it. It is out of memory when a single generation does not fit.
class HashLifeUniverse final : public Universe {
 public:
  // `bytesElsewhere` is the part of the store's memory cap that something else is using.
  explicit HashLifeUniverse(const Scene& scene, size_t bytesElsewhere = 0);

  // Generations a millisecond, by its last step and the one under way. Infinite once the cells
  // are known to repeat.
  double pace() const;

  Progress advance(const BigInt& generations, const Budget& budget) override;
  void setCell(const Point& cell, State state) override;
  std::optional<Pattern> tryCells(const Budget& /*budget*/) override { return cells_; }
  BigInt population() override { return cells_.population(liveBits_); }
  std::optional<Box> bounds() override { return cells_.bounds(); }
  void draw(Raster& raster) override;
  size_t bytesOutsideStore() const override { return 0; }

 private:
  struct Timing {
    int exponent = 0;
    double milliseconds = 0;
  };

  // Earlier cells, to be replaced by the present ones after `lifetime` steps.
  struct Mark {
    Pattern cells;
    int64_t lifetime = 2;
    int64_t stepsSince = 0;
    BigInt generationsSince = {};
  };

  size_t mostBytes() const;
  int nextExponent(const BigInt& generationsLeft) const;
  bool tryStep(int exponent, const Budget& budget);
  void watchForRepeat(int exponent);
  bool recoverFromFullStore(int exponent);

  Pattern cells_;
  State liveBits_;
  HashLifeRecursion recursion_;
  size_t bytesElsewhere_;
  // A step pauses when the store has grown to this, for the device to be asked for more.
  size_t grantedBytes_ = 0;

  // The longest step is 2^exponent_, and doubles after this many more.
  int exponent_ = 5;
  int stepsBeforeDoubling_ = 2;
  // Whether the store was full and is being collected, and whether this step has already had to
  // start again without results.
  bool isMakingRoom_ = false;
  bool hasDroppedResults_ = false;

  std::optional<Mark> mark_;
  // A number of generations after which the cells are the same again, once one is known.
  std::optional<BigInt> period_;

  Timing underWay_;
  std::optional<Timing> last_;
};

}  // namespace life
