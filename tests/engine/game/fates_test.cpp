#include <vector>

#include "engine/game/game_fixture.hpp"

namespace life::test {
namespace {

TEST_CASE_FIXTURE(GameFixture, "each of Conway's four rules is named") {
  open(picture({"***..*", "**"}));
  CHECK(game.explain({5, 0}).fate == Fate::Underpopulation);
  CHECK(game.explain({0, 0}).fate == Fate::Survival);
  CHECK(game.explain({1, 0}).fate == Fate::Overcrowding);
  CHECK(game.explain({1, 0}).liveNeighbours == 4);
  CHECK(game.explain({1, -1}).fate == Fate::Reproduction);
  CHECK(game.explain({4, 0}).fate == Fate::None);
  game.setRule("B3/S35");
  CHECK(game.explain({1, 0}).fate == Fate::Mismatch);
}

TEST_CASE_FIXTURE(GameFixture, "a corner has three neighbours, or eight across wrapping edges") {
  open(Cells(), Topology::board(Edges::Dead, 5, 5));
  CHECK(game.explain({-2, -2}).neighbours == std::vector<Point>{{-1, -2}, {-2, -1}, {-1, -1}});
  game.reshape(Edges::Wrap, std::nullopt);
  CHECK(game.explain({-2, -2}).neighbours.size() == 8);
  CHECK(game.explain({-2, -2}).neighbours.front() == Point{2, 2});
}

TEST_CASE_FIXTURE(GameFixture, "fates, their tally and the survey foretell the next generation") {
  Dice dice(32);
  const Viewport view{{-6, -6}, 12, 12};
  for (int round = 0; round < 30; ++round) {
    INFO("round ", round);
    const Topology board = Topology::board(round % 2 == 0 ? Edges::Dead : Edges::Wrap,
                                           dice.between(1, 9), dice.between(1, 9));
    const Topology topology = round % 3 == 0 ? Topology() : board;
    const Cells now = soup(dice, board);
    const Cells next = evolve(now, 1, Rule::conway(), topology);
    open(now, topology);

    const std::vector<uint8_t> survey = game.survey(view);
    Tally tally;
    for (int i = 0; i < std::ssize(survey); ++i) {
      const Cell cell{(i % 12) - 6, (i / 12) - 6};
      const Explanation why = game.explain({cell.first, cell.second});
      REQUIRE((why.fate == Fate::Survival || why.fate == Fate::Reproduction) ==
              next.contains(cell));
      REQUIRE(survey[i] ==
              why.liveNeighbours + (now.contains(cell) ? 16 : 0) + (next.contains(cell) ? 32 : 0));
      if (why.fate != Fate::None) tally[static_cast<size_t>(why.fate)] += 1;
    }
    REQUIRE(game.tally() == tally);
  }
}

}  // namespace
}  // namespace life::test
