#include "engine/formats/format_fixtures.hpp"

namespace life::test {
namespace {

std::string solidSquare(int levels) {
  std::string text = "[M2] (life)\n#R B3/S23\n";
  for (int row = 0; row < 8; ++row) text += "********$";
  for (int level = 4; level <= levels; ++level) {
    text += "\n" + std::to_string(level);
    for (int quarter = 0; quarter < 4; ++quarter) text += " " + std::to_string(level - 3);
  }
  return text + "\n";
}

TEST_CASE_FIXTURE(FormatFixture, "a macrocell root's south-east quarter starts at (0, 1)") {
  const Scene scene = sceneIn("[M2] (golly)\n#G 12\n.*$..*$***$\n4 0 0 0 1\n");
  CHECK(cellsOf(scene.cells) == glider({0, 1}));
  CHECK(scene.generation == 12);
  CHECK(cellsIn("[M2]\n$$$$....*$") == Cells{{0, 1}});
  CHECK(cellsIn("[M2]\n#R B3/S23\n").empty());
}

TEST_CASE_FIXTURE(FormatFixture, "macrocell reads cells given as states") {
  CHECK(cellsIn("[M2]\n1 1 0 0 1\n2 0 1 0 0\n3 0 0 2 0\n4 0 0 0 3\n") == Cells{{2, 5}, {3, 6}});
  CHECK(cellsIn("[M2]\n#R LifeHistory\n1 2 3 4 5\n") == Cells{{0, 0}, {0, 1}});
}

TEST_CASE_FIXTURE(FormatFixture, "the deepest macrocell pattern is read and written as nodes") {
  const std::string text = solidSquare(1024);
  CHECK(sceneIn(text).cells.population() == BigInt::powerOfTwo(2048));
  CHECK(convert(text, "mc").text == text);
}

TEST_CASE_FIXTURE(FormatFixture, "a macrocell file that stops before its root gets a warning") {
  CHECK(read("[M2]\n*$\n4 1 0 0 0\n.*$\n4 3 0 0 0\n").warnings.size() == 1);
  CHECK(read("[M2]\n*$\n4 1 0 0 0\n.*$\n4 3 0 0 0\n5 2 4 0 0").warnings.empty());
}

TEST_CASE_FIXTURE(FormatFixture,
                  "the frames of a timeline are no sign of a cut, if all are there") {
  const std::string first = "[M2]\n#FRAMES 2 0 2^0\n*$\n4 1 0 0 0\n#FRAME 0 2\n";
  const std::string both = first + ".*$\n4 3 0 0 0\n#FRAME 1 4\n";
  CHECK(read(both).warnings.empty());
  CHECK(read(both).document.description.comments.empty());
  CHECK(read(both + "4 0 1 0 0\n").warnings.empty());
  CHECK(read(first).warnings.size() == 1);
  CHECK(read(both + "**$\n4 0 1 0 0\n").warnings.size() == 1);
}

TEST_CASE_FIXTURE(FormatFixture, "a faulty macrocell file is refused at the fault") {
  checkRefusals("a.mc", {
                            {"[M2]\n*$\n4 0 0 0 2\n", "3:9:", "earlier node"},
                            {"[M2]\n*$\n4 0 0 0 4294967297\n", "3:9:", "earlier node"},
                            {"[M2]\n*$\n5 1 0 0 0\n", "3:3:", "level 4"},
                            {"[M2]\n*$\n4 1 0 0\n", "3:8:", "four nodes"},
                            {"[M2]\n*$\n4 1 0 0 0 0\n", "3:11:", "end of the line"},
                            {"[M2]\n0 0 0 0 0\n", "2:1:", "1 or more"},
                            {"[M2]\n1025 0 0 0 0\n", "2:1:", "limit of 1,024"},
                            {"[M2]\n........*$\n", "2:9:", "8 cells"},
                            {"[M2]\n$$$$$$$$*\n", "2:9:", "8 rows"},
                            {"[M2]\n1 0 2 0 0\n", "2:5:", "two states"},
                            {"[M2]\n#R LifeHistory\n1 6 0 0 0\n", "3:3:", "state F"},
                            {"[M2]\n#G -1\n", "2:4:", "generation"},
                            {"[M2]\n#R B3/S23:T4\n*$\n4 1 0 0 0", "2:4:", "outside the grid"},
                        });
}

TEST_CASE_FIXTURE(FormatFixture, "absurd output is refused with a format that would serve") {
  for (const char* format : {"generation", "rle", "cells", "life105", "life106"}) {
    const std::string message = refusalOf([&] { convert(solidSquare(70), format); });
    INFO(message);
    CHECK(mentions(message, "limit"));
    CHECK(mentions(message, "save it as macrocell (mc) instead"));
  }
  const std::string farApart = "o1" + std::string(350, '0') + "bo!";
  CHECK(mentions(refusalOf([&] { convert(farApart, "mc"); }), "save it as RLE (rle) instead"));
}

TEST_CASE_FIXTURE(FormatFixture,
                  "other formats open on macrocell's grid, which spares saving a shift") {
  for (const char* text : {"#CXRLE Pos=-37,5\nx = 1, y = 1\no!", "#Life 1.06\n-37 5\n"}) {
    const Pattern cells = sceneIn(text).cells;
    CHECK(cellsOf(cells) == Cells{{-37, 5}});
    CHECK(cells.centre() == Point{0, 1});
  }
}

}  // namespace
}  // namespace life::test
