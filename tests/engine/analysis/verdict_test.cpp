#include "analysis/verdict.hpp"

#include "analysis/displacement.hpp"
#include "support/fixtures.hpp"

namespace life::test {
namespace {

std::string textOf(int period, int x, int y) {
  return verdictOn({period, {x, y}, false}, 0, 4).text;
}

TEST_CASE("a verdict names the kind of cycle") {
  CHECK(verdictOn({1, {}, true}, 0, 130).text == "Died out at generation 130");
  CHECK(textOf(1, 0, 0) == "Still life since generation 4");
  CHECK(textOf(15, 0, 0) == "Oscillator, period 15");
}

TEST_CASE("a verdict names a generation only where it is known") {
  const Cycle still{1, {}, false};
  CHECK(verdictOn(still, 0, 0).text == "Still life since generation 0");
  CHECK(verdictOn(still, 50, 50).text == "Still life");
  CHECK(verdictOn(still, 50, 51).text == "Still life since generation 51");
  const Cycle empty{1, {}, true};
  CHECK(verdictOn(empty, 0, 0).text == "No live cells");
  CHECK(verdictOn(empty, 50, 50).text == "No live cells");
  CHECK(verdictOn(empty, 50, 51).text == "Died out at generation 51");
}

TEST_CASE("a spaceship's speed is in lowest terms, whichever way it goes") {
  CHECK(textOf(4, -1, 1) == "Spaceship, period 4, c/4 diagonal");
  CHECK(textOf(4, 0, -2) == "Spaceship, period 4, c/2 orthogonal");
  CHECK(textOf(5, 2, 0) == "Spaceship, period 5, 2c/5 orthogonal");
  CHECK(textOf(96, 8, 8) == "Spaceship, period 96, c/12 diagonal");
  CHECK(textOf(1, 1, 0) == "Spaceship, period 1, c orthogonal");
  CHECK(textOf(6, -1, -2) == "Spaceship, period 6, (2,1)c/6");
  CHECK(textOf(158, 46, 10) == "Spaceship, period 158, (23,5)c/79");
}

TEST_CASE("a displacement needs the same cells, not only the same rows and columns") {
  NodeStore store;
  const Pattern falling = patternOf(store, picture({"*.", ".*"}));
  const Pattern rising = patternOf(store, picture({".*", "*."}));
  for (const Topology& topology : {Topology(), Topology::board(Edges::Wrap, 9, 9)}) {
    CHECK_FALSE(findDisplacement(falling, rising, 4, topology));
    CHECK((findDisplacement(falling, falling.movedBy({2, -1}), 4, topology) == Point{2, -1}));
  }
}

TEST_CASE("only travel is a displacement") {
  NodeStore store;
  const Pattern cell = patternOf(store, {{-4, 0}});
  const Topology torus = Topology::board(Edges::Wrap, 8, 8);
  CHECK((findDisplacement(cell, cell.movedBy({7, 0}), 1, torus) == Point{-1, 0}));
  CHECK_FALSE(findDisplacement(cell, cell.movedBy({2, 0}), 1, torus));
  CHECK_FALSE(findDisplacement(cell, cell.movedBy({4, 0}), 9, torus));
  CHECK_FALSE(findDisplacement(cell, cell.movedBy({1, 0}), 9, Topology::board(Edges::Dead, 8, 8)));
}

}  // namespace
}  // namespace life::test
