#include <cstdlib>
#include <string>
#include <vector>

#include "engine/game/game_fixture.hpp"

namespace life::test {
namespace {

TEST_CASE_FIXTURE(GameFixture, "painting a running game agrees with the oracle") {
  Dice dice(31);
  for (const Topology& topology :
       {Topology(), Topology::board(Edges::Dead, 70, 20), Topology::board(Edges::Wrap, 70, 20)}) {
    Cells expected = soup(dice, {-30, -5}, 12, 10);
    open(expected, topology);
    for (int round = 0; round < 30; ++round) {
      const bool alive = dice.chance(70);
      std::vector<Point> stroke;
      for (const Cell& cell : soup(dice, {dice.between(-40, 36), dice.between(-14, 10)}, 4, 4)) {
        stroke.push_back({cell.first, cell.second});
        if (!alive) expected.erase(cell);
        if (alive && (!topology.box() || topology.box()->contains(stroke.back()))) {
          expected.insert(cell);
        }
      }
      game.paint(stroke, alive, false);
      REQUIRE(cells() == expected);
      const int generations = dice.between(0, 9);
      seek(generation() + generations);
      expected = evolve(expected, generations, Rule::conway(), topology);
      REQUIRE(cells() == expected);
    }
  }
}

TEST_CASE_FIXTURE(GameFixture, "a cell can be painted any distance away") {
  open(picture({"***"}));
  seek(2);
  const BigInt far = BigInt::powerOfTwo(200);
  game.paint({{far, 0}}, true, false);
  CHECK(game.bounds() == Box{0, 0, far + 1, 1});
  seek(4);
  CHECK(cells() == picture({"***"}));
}

TEST_CASE_FIXTURE(GameFixture, "one undo takes back a whole stroke, and no more") {
  open(picture({"*"}));
  game.paint({{1, 0}}, true, false);
  // A stroke that begins on a cell that is alive already.
  game.paint({{1, 0}}, true, false);
  game.paint({{2, 0}}, true, true);
  game.paint({{3, 0}}, true, true);
  game.undo();
  CHECK(cells() == picture({"**"}));
  game.undo();
  CHECK(cells() == picture({"*"}));
  CHECK_FALSE(game.status().canUndo);
}

TEST_CASE_FIXTURE(GameFixture, "undo and redo walk through every kind of change") {
  game.deal(Edges::Dead, {20, 12}, {0.4, 1});
  std::vector<std::string> before;
  const auto change = [&](const auto& action) {
    seek(generation() + 3);
    before.push_back(game.save("rle").text);
    action();
    REQUIRE(game.save("rle").text != before.back());
  };
  change([&] { game.reset({20, 12}, {0.4, 2}); });
  change([&] { game.fill({-3, -3, 6, 6}, {1, 0}); });
  change([&] { game.turn({-5, -5, 10, 10}, Turn::Clockwise); });
  change([&] { game.reshape(Edges::Wrap, BoardSize{15, 15}); });
  change([&] { game.setRule("B36/S23"); });
  change([&] { open("#N Blinker\nx = 3, y = 1\n3o!"); });
  change([&] { game.erase(std::nullopt); });
  const std::string last = game.save("rle").text;

  for (size_t i = before.size(); i-- > 0;) {
    game.undo();
    REQUIRE(game.save("rle").text == before[i]);
  }
  CHECK_FALSE(game.status().canUndo);
  while (game.status().canRedo) game.redo();
  CHECK(game.save("rle").text == last);
}

TEST_CASE_FIXTURE(GameFixture, "a refused change leaves the game as it was") {
  open(picture({"*****"}, {-2, 0}), Topology::board(Edges::Dead, 5, 3));
  const std::string before = game.save("rle").text;
  CHECK_THROWS_AS(open("x = 3, y = 3\n-"), Error);
  CHECK_THROWS_AS(game.setRule("B0/S"), Error);
  CHECK_THROWS_AS(game.reshape(Edges::Wrap, BoardSize{40'000, 1}), Error);
  CHECK_THROWS_AS(game.turn({-2, 0, 5, 1}, Turn::Clockwise), Error);
  CHECK(game.save("rle").text == before);
  CHECK_FALSE(game.status().canUndo);
}

TEST_CASE("short of memory, old undo steps give way to a change but never to a refusal") {
  const auto undoStepsAfter = [](uint32_t deals, bool endsWithRefusal) {
    GameFixture small(size_t{256} << 10);
    for (uint32_t seed = 0; seed < deals; ++seed)
      small.game.deal(Edges::Dead, {320, 320}, {0.5, seed});
    if (endsWithRefusal) CHECK_THROWS_AS(small.open("-"), Error);
    uint32_t steps = 0;
    for (; small.game.status().canUndo; ++steps) small.game.undo();
    return steps;
  };
  for (uint32_t deals = 4; deals < 12; ++deals) {
    CHECK(undoStepsAfter(deals, true) == undoStepsAfter(deals, false));
  }
  CHECK(undoStepsAfter(30, false) < 12);
}

TEST_CASE_FIXTURE(GameFixture, "reset deals again, or goes back to the file or the last edit") {
  game.deal(Edges::Wrap, {30, 20}, {0.5, 1});
  const Cells dealt = cells();
  seek(5);
  game.reset({30, 20}, {0.5, 2});
  CHECK(generation() == 0);
  CHECK(cells() != dealt);
  CHECK(game.status().topology == Topology::board(Edges::Wrap, 30, 20));

  constexpr std::string_view kFile = "Generation 3:\n2 3\n**.\n*..\n";
  open(kFile);
  seek(9);
  game.reset({30, 20}, {0.5, 3});
  CHECK(game.save("generation").text == kFile);

  seek(5);
  game.paint({{1, 0}}, true, false);
  seek(9);
  game.reset({30, 20}, {0.5, 4});
  CHECK(game.save("generation").text == "Generation 5:\n2 3\n**.\n***\n");
}

TEST_CASE_FIXTURE(GameFixture, "a soup has the density asked for") {
  for (const int percent : {0, 10, 35, 50, 100}) {
    game.deal(Edges::Infinite, {100, 100}, {percent / 100.0, 7});
    CHECK(std::abs(std::ssize(cells()) - (percent * 100)) <= (percent % 100 == 0 ? 0 : 150));
  }
}

TEST_CASE_FIXTURE(GameFixture,
                  "resizing keeps the top-left cells, and says how many it would cut") {
  open("Generation 1:\n3 3\n*.*\n.*.\n*.*\n");
  CHECK(game.cellsLostBy(Edges::Dead, BoardSize{2, 4}) == 2);
  game.reshape(Edges::Dead, BoardSize{2, 4});
  CHECK(game.save("generation").text == "Generation 1:\n4 2\n*.\n.*\n*.\n..\n");
}

TEST_CASE_FIXTURE(GameFixture, "a board goes around the cells of the plane, wherever they are") {
  open(picture({"**.", "..*"}, {1000, -70}));
  CHECK(game.cellsLostBy(Edges::Wrap, BoardSize{3, 2}) == 0);
  game.reshape(Edges::Dead, std::nullopt);
  CHECK(game.save("generation").text == "Generation 0:\n2 3\n**.\n..*\n");
}

TEST_CASE_FIXTURE(GameFixture, "a selection turns about its middle, and back") {
  const Cells start = picture({"***.*", "*...."});
  open(start);
  const Box turned = game.turn({0, 0, 3, 2}, Turn::Clockwise);
  CHECK(turned == Box{0, 0, 2, 3});
  CHECK(cells() == picture({"**..*", ".*", ".*"}));
  game.turn(turned, Turn::Anticlockwise);
  CHECK(cells() == start);
  game.turn({0, 0, 3, 2}, Turn::FlipLeftRight);
  CHECK(cells() == picture({"***.*", "..*"}));
}

TEST_CASE_FIXTURE(GameFixture, "what is copied can be held, turned and pasted") {
  open("Generation 0:\n3 5\n**...\n*....\n.....\n");
  const std::string copied = game.copy({-2, -1, 2, 2});
  CHECK(game.hold(copied).extent.width == 2);
  game.turnHeld(Turn::FlipTopBottom);
  CHECK(game.drawHeld({{2, 0}, 2, 2}, {2, 0}) == Shades{255, 0, 255, 255});
  CHECK(game.paste({2, 0}) == 1);
  game.erase(Box{-2, -1, 1, 3});
  CHECK(game.save("generation").text == "Generation 0:\n3 5\n.*...\n....*\n....*\n");
}

TEST_CASE_FIXTURE(GameFixture, "a thumbnail shrinks a pattern until it fits") {
  const Thumbnail thumbnail = game.thumbnail("x = 8, y = 2\n2o4b2o$2o!", 4);
  CHECK(thumbnail.columns == 4);
  CHECK(thumbnail.shades == Shades{255, 0, 0, 128});
}

}  // namespace
}  // namespace life::test
