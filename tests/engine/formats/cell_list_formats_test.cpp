#include "engine/formats/format_fixtures.hpp"
#include "rules/rule_book.hpp"

namespace life::test {
namespace {

TEST_CASE_FIXTURE(FormatFixture, "plaintext has ragged rows, and an empty line is a row") {
  const Document document = read("!Name: G\n\n!Author: R\n!c\n.O\r\n\r\n  ..* \rOOO").document;
  CHECK(cellsOf(document.scene.cells) == picture({".*", "", "..*", "***"}));
  CHECK(document.description == Description{"G", "R", {"c"}});
  checkRefusals("a.cells", {{"!c\n.O\n.X\n", "3:2:", "\"X\""},
                            {".o.\n..o\nooo\n", "1:2:", "\"o\""},
                            {"O O\n", "1:2:", "\" \""},
                            {"!only a comment\n", "2:1:", "rows"}});
}

TEST_CASE_FIXTURE(FormatFixture, "Life 1.05 has blocks that may overlap, and skips empty lines") {
  CHECK(cellsIn("#Life 1.05\n#N\n#P -1 -1\n.*\n\n..*\n***\n#P 0 1\n*\n") == glider({-1, -1}));
  const Document document = read("#life 1.05\n#D Name: G\n#D c\n#R 23/36\n#P\n*\n").document;
  CHECK(cellsOf(document.scene.cells) == Cells{{0, 0}});
  CHECK(document.scene.rule->name == "B36/S23");
  CHECK(document.description == Description{"G", "", {"c"}});
  checkRefusals("a.lif", {{"#Life 1.05\n#P 1\n*\n", "2:5:", "y"},
                          {"#Life 1.05\n*#\n", "2:2:", "\"#\""},
                          {"#Life 1.05\n#R /0/3\n", "2:4:", "B0"}});
}

TEST_CASE_FIXTURE(FormatFixture, "Life 1.06 lists signed cells in any order, and with repeats") {
  CHECK(cellsIn("#Life 1.06\n 7\t-2\n\n#c\n+1 \u22123\n7 -2") == Cells{{7, -2}, {1, -3}});
  checkRefusals("a.lif", {{"#Life 1.06\n1 2\n3\n4 5\n", "3:2:", "y"},
                          {"#Life 1.06\n1 2 3\n", "2:5:", "\"3\""},
                          {"#Life 1.06\n1-2\n", "2:2:", "\"-\""},
                          {"#Life 1.06\n1.5 2\n", "2:2:", "\".\""},
                          {"#Life 1.06\n1 " + std::string(401, '1'), "2:3:", "limit"}});
}

TEST_CASE_FIXTURE(FormatFixture, "a long Life 1.06 list is exact with numbers of every length") {
  Dice dice(6);
  const auto coordinate = [&] { return static_cast<int64_t>(dice.bits()) >> dice.between(3, 63); };
  std::string text = "#Life 1.06";
  Cells expected;
  while (text.size() < 40'000) {
    const Cell cell{coordinate(), coordinate() >> 50};
    text += (dice.chance(50) ? "\n" : "\r\n") + std::to_string(cell.first) +
            (dice.chance(99) ? " " : "\t") + std::to_string(cell.second);
    expected.insert(cell);
  }
  CHECK(cellsIn(text) == expected);
  CHECK(sceneIn("#Life 1.06\n0 -9999999999999999999\n").cells.bounds()->y.toString() ==
        "-9999999999999999999");
}

TEST_CASE_FIXTURE(FormatFixture, "an apgcode is read in strips of five rows") {
  CHECK(cellsIn("xq4_153\n") == picture({"***", "..*", ".*."}));
  CHECK(cellsIn("xp2_gw1x1z01") == Cells{{0, 4}, {3, 0}, {7, 0}, {1, 5}});
  CHECK(cellsIn("xp2_y01yzyz1zz1") == Cells{{4, 0}, {83, 0}, {0, 10}});
  CHECK(read("xs4_33").warnings.empty());
  CHECK(read("xs4_3").warnings.size() == 1);
  CHECK(read("xs1_3").warnings.at(0).message.starts_with("the prefix promises 1 live cell,"));
  checkRefusals("a.apg", {{"xs4_", "1:5:", "cells"},
                          {"xs4_3y", "1:7:", "end of the file"},
                          {"xs4_3-3", "1:6:", "\"-\""},
                          {"xs4_33\nblock", "2:1:", "nothing after"}});
}

}  // namespace
}  // namespace life::test
