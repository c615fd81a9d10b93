#include "engine/formats/format_fixtures.hpp"
#include "rules/rule_book.hpp"

namespace life::test {
namespace {

TEST_CASE_FIXTURE(FormatFixture, "RLE reads alike in each of its dialects") {
  for (const std::string text : {
           "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
           "X=3,Y=3,RULE=life\rbob$2bo$3o2$!3 boxes\nGeneration 5\n",
           "x = 1, y = 99999999999999999999999,\n b o $\n#C between\n\n2 b\u00A0o$3\no !",
           "x = 3, y = 3, rule =\n.A$2.x$yzA!",
           "#R-pentomino\n#P30 gun\n#Roger\nbo$\n2bo$3o!",
       }) {
    INFO(text);
    const ReadResult result = read(text, "a.rle");
    CHECK(result.format == "rle");
    CHECK(cellsOf(result.document.scene.cells) == glider());
    CHECK(result.document.scene.rule == Rule::conway());
    CHECK(result.warnings.empty());
  }
}

TEST_CASE_FIXTURE(FormatFixture, "RLE runs of every length land where they should") {
  Dice dice(1);
  std::string text = "x = 0, y = 0\n";
  Cells expected;
  // One line, longer than the piece that the reader takes at a time.
  for (int64_t x = 0; text.size() < 70'000;) {
    const int length = dice.chance(2) ? dice.between(60, 300) : dice.between(1, 12);
    const bool alive = dice.chance(10);
    text += (length == 1 ? "" : std::to_string(length)) + (alive ? "o" : "b");
    for (int i = 0; alive && i < length; ++i) expected.emplace(x + i, 0);
    x += length;
  }
  CHECK(cellsIn(text + "!") == expected);
  CHECK(cellsIn("1\r\n2bo3$o!") == Cells{{12, 0}, {0, 3}});
  CHECK(cellsIn("x = 0, y = 0\no1\n0b\n\n#C 5o\n6\n4bo!") == Cells{{0, 0}, {75, 0}});
}

TEST_CASE_FIXTURE(FormatFixture, "RLE takes its position, generation and rule from # lines") {
  CHECK(cellsIn("#P -4 7\no!") == Cells{{-4, 7}});
  CHECK(cellsIn("#R-4 7\no!") == Cells{{-4, 7}});
  CHECK(cellsIn("#N x\n#CXRLE Pos=-5,9\n#P 1 1\no!") == Cells{{-5, 9}});
  CHECK(sceneIn("#CXRLE Gen=9007199254740993\no!").generation == 9'007'199'254'740'993);
  for (const std::string line : {"#r 23/36", "#R B36/S23", "#RB36/S23"}) {
    CHECK(sceneIn(line + "\nx = 1, y = 1\no!").rule->name == "B36/S23");
  }
}

TEST_CASE_FIXTURE(FormatFixture, "RLE keeps names and comments, but no control characters") {
  const Description description =
      read("#N  A\n#O B \n#C   C\n#D D\x1B[0m\xFF\n#Every\n#E e\n#N F\n#\no!").document.description;
  CHECK(description == Description{"A", "B", {"  C", "D\uFFFD[0m\uFFFD", "Every", "E e", "F", ""}});
}

TEST_CASE_FIXTURE(FormatFixture, "RLE is placed on a bounded grid as Golly places it") {
  CHECK(cellsIn("x = 3, y = 3, rule = B3/S23:P8,6\nbo$2bo$3o!") == glider({-1, -1}));
  CHECK(cellsIn("x = 0, y = 0, rule = B3/S23:t7\nbo$2bo$3o!") == glider({-3, -3}));
  CHECK(cellsIn("x = 3, y = 9, rule = B3/S23:P8,6\nbo$2bo$3o!") == glider({-4, -3}));
  CHECK(cellsIn("#CXRLE Pos=1,0\nx = 3, y = 3, rule = :P8,6\nbo$2bo$3o!") == glider({1, 0}));
}

TEST_CASE_FIXTURE(FormatFixture, "RLE warns of a missing end mark and of dropped marks") {
  const ReadResult cut = read("x = 3, y = 3\nbo$2bo$3o\n\n");
  REQUIRE(cut.warnings.size() == 1);
  CHECK(mentions(cut.warnings[0].message, "\"!\""));
  CHECK(cut.warnings[0].place.line == 2);

  const ReadResult history = read("x = 3, y = 3, rule = LifeHistory\nBAB$2DC$AEA!");
  CHECK(cellsOf(history.document.scene.cells) == glider());
  REQUIRE(history.warnings.size() == 1);
  CHECK(mentions(history.warnings[0].message, "marks"));
}

TEST_CASE_FIXTURE(FormatFixture, "faulty RLE is refused at the fault") {
  const std::string header = "x = 3, y = 3\n";
  const std::string digits(300, '1');
  checkRefusals("a.rle",
                {
                    {header + "-3o!", "2:1:", "expected a run count or a cell, found \"-\""},
                    {header + "bo$2bo$3\n", "2:8:", "ends inside a run count"},
                    {header + "o3!", "2:3:", "\"!\""},
                    {header + "o0o!", "2:2:", "1 or more"},
                    {header + "o#C not a line\no!", "2:2:", "\"#\""},
                    {header + "1 2o!", "2:3:", "\"2\""},
                    {header + "2oB!", "2:3:", "two states"},
                    {"BAB$2DC$AEA!", "1:1:", "LifeHistory, without the header"},
                    {".A$2.C$3A!", "1:6:", "LifeHistory, without the header"},
                    {header + "o\x1B!", "2:2:", "\"\\u001B\""},
                    {header + digits + digits + "b!", "2:1:", "limit of 400 digits"},
                    {header + digits + "\n" + digits + "b!", "2:1:", "limit of 400 digits"},
                    {header + "268435456o$\no!", "3:", "limit of 2^28"},
                    {"x = 3\no!", "1:6:", "height"},
                    {"x = -3, y = 3\no!", "1:5:", "width"},
                    {"x = 3, y = 3, rul = B36/S23\no!", "1:15:", "rule ="},
                    {"#CXRLE Pos=1\no!", "1:13:", "y"},
                    {"#CXRLE Gen=-1\no!", "1:12:", "generation"},
                    {"#CXRLE Gen=1e9\no!", "1:13:", "\"e\""},
                    {"#C\n#r Codd\no!", "2:4:", "\"Codd\""},
                    {"x = 1, y = 1, rule = LifeHistory\nAF!", "2:2:", "state F"},
                    {"x = 9, y = 1, rule = B3/S23:P8,4\n9o!", "1:22:", "outside the grid"},
                });
}

TEST_CASE_FIXTURE(FormatFixture, "RLE is written with its position, in lines of 70 at most") {
  CHECK(convert("#N G\n#P -1 2\nbo$2bo3$3o!", "rle").text ==
        "#CXRLE Pos=-1,2 Gen=0\n#N G\nx = 3, y = 5, rule = B3/S23\nbo$2bo3$3o!\n");

  Dice dice(2);
  const std::string text =
      writeDocument({{patternOf(store, soup(dice, {}, 300, 40, 10))}}, "rle").text;
  for (size_t start = 0; start < text.size();) {
    const size_t end = text.find('\n', start);
    CHECK(end - start <= 70);
    if (start > text.find("rule")) CHECK(mentions("bo$!", text.substr(end - 1, 1)));
    start = end + 1;
  }
}

TEST_CASE_FIXTURE(FormatFixture, "what follows the closing mark is kept as comments") {
  const Document document = read("x = 1, y = 1\no! Found by Guy\n\n2o$2o!\n").document;
  CHECK(document.scene.cells.population() == 1);
  CHECK(document.description.comments == std::vector<std::string>{"Found by Guy", "2o$2o!"});
}

TEST_CASE_FIXTURE(FormatFixture, "the longest run is written without being expanded") {
  CHECK(convert("268435456o!", "rle").text.ends_with("\n268435456o!\n"));
}

}  // namespace
}  // namespace life::test
