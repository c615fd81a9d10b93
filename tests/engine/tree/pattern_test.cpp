#include "tree/pattern.hpp"

#include <algorithm>
#include <iterator>

#include "support/fixtures.hpp"
#include "tree/pattern_builder.hpp"

namespace life::test {
namespace {

Cells anyCells(Dice& dice) {
  const Cell corner{dice.between(-70, 70), dice.between(-70, 70)};
  const int columns = dice.between(1, 50);
  return soup(dice, corner, columns, dice.between(1, 50), 15);
}

template <typename Move>
Cells mapped(const Cells& cells, const Move& move) {
  Cells result;
  for (const auto& [x, y] : cells) result.insert(move(x, y));
  return result;
}

// The cells in a pattern whose nodes lie anywhere, not on the usual grid.
Pattern misaligned(NodeStore& store, const Cells& cells, Dice& dice) {
  const int dx = dice.between(-40, 40);
  const int dy = dice.between(-40, 40);
  return patternOf(store, mapped(cells, [&](int64_t x, int64_t y) { return Cell{x - dx, y - dy}; }))
      .movedBy({dx, dy});
}

TEST_CASE("patterns combine like sets of cells") {
  Dice dice(2);
  NodeStore store;
  for (int round = 0; round < 60; ++round) {
    const Cells a = anyCells(dice);
    const Cells b = anyCells(dice);
    const Pattern first = misaligned(store, a, dice);
    const Pattern second = misaligned(store, b, dice);
    const Box box{dice.between(-70, 70), dice.between(-70, 70), dice.between(1, 99),
                  dice.between(1, 99)};
    Cells both = a;
    both.insert(b.begin(), b.end());
    Cells onlyFirst;
    std::ranges::set_difference(a, b, std::inserter(onlyFirst, onlyFirst.end()));
    Cells inside = a;
    std::erase_if(inside, [&](Cell cell) { return !box.contains(Point{cell.first, cell.second}); });

    REQUIRE(cellsOf(first.with(second)) == both);
    REQUIRE(cellsOf(first.without(second)) == onlyFirst);
    REQUIRE(cellsOf(first.within(box)) == inside);
    REQUIRE(cellsOf(first.grown().grown().shrunk()) == a);
    REQUIRE(first.population() == std::ssize(a));
    REQUIRE(first == misaligned(store, a, dice));
    REQUIRE((first == first.with(second)) == (a == both));
  }
}

TEST_CASE("patterns turn and flip about the origin") {
  Dice dice(3);
  NodeStore store;
  const Cells cells = anyCells(dice);
  const Pattern pattern = misaligned(store, cells, dice);
  const auto check = [&](Turn turn, const auto& move) {
    CHECK(cellsOf(pattern.turned(turn)) == mapped(cells, move));
  };
  check(Turn::Clockwise, [](int64_t x, int64_t y) { return Cell{-1 - y, x}; });
  check(Turn::Anticlockwise, [](int64_t x, int64_t y) { return Cell{y, -1 - x}; });
  check(Turn::FlipLeftRight, [](int64_t x, int64_t y) { return Cell{-1 - x, y}; });
  check(Turn::FlipTopBottom, [](int64_t x, int64_t y) { return Cell{x, -1 - y}; });
}

TEST_CASE("a solid box of any size has its own bounds and area") {
  NodeStore store;
  for (const int bits : {0, 3, 5, 31, 64, 200}) {
    const BigInt size = BigInt::powerOfTwo(bits);
    const Box box{-size - 3, size + 5, size + 1, size * 3};
    const Pattern solid = Pattern::solid(store, box);
    CHECK(solid.bounds() == box);
    CHECK(solid.population() == box.width * box.height);
  }
  CHECK_FALSE(Pattern(store).bounds());
}

TEST_CASE("the builder takes overlapping runs in any order") {
  Dice dice(4);
  NodeStore store;
  for (int round = 0; round < 20; ++round) {
    PatternBuilder builder(store);
    Cells cells;
    for (int run = 0; run < 8; ++run) {
      const int x = dice.between(-700, 700);
      const int y = dice.between(-3, 3) * 9;
      const int length = dice.between(0, 1100);
      builder.addRun(x, y, length);
      for (int i = 0; i < length; ++i) cells.emplace(x + i, y);
    }
    REQUIRE(cellsOf(builder.build()) == cells);
  }
}

TEST_CASE("the builder holds long and far runs in a few nodes") {
  NodeStore store;
  PatternBuilder builder(store);
  const BigInt far = BigInt::powerOfTwo(300);
  builder.addRun(Point{-far, 7}, 3);
  builder.addRun(Point{5, far}, 200'000'000);
  const Pattern pattern = builder.build();
  CHECK(pattern.population() == 200'000'003);
  CHECK(pattern.bounds() == Box{-far, 7, far + 200'000'005, far - 6});
  CHECK(store.bytes() < 1'000'000);
}

TEST_CASE("a collection frees only what no pattern holds, even when interrupted") {
  Dice dice(5);
  NodeStore store;
  const Cells cells = soup(dice, {-50, -50}, 100, 100);
  const Pattern kept = patternOf(store, cells);
  const size_t needed = store.bytes();
  for (int offset = 1; offset < 300; ++offset) kept.squareAt({offset % 16, offset / 16}, 7);
  REQUIRE(store.bytes() > 10 * needed);

  store.beginCollection();
  CHECK_FALSE(store.continueCollection(Budget(tickingClock, 1)));
  CHECK(cellsOf(kept) == cells);
  CHECK(patternOf(store, cells).root() == kept.root());
  CHECK(store.bytes() < 2 * needed);
}

}  // namespace
}  // namespace life::test
