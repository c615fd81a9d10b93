#include "rules/rule_notation.hpp"

#include <set>
#include <utility>

#include "engine/formats/format_fixtures.hpp"

namespace life::test {
namespace {

TEST_CASE("every spelling of a rule prints in the standard one") {
  for (const auto& [spelling, name] : std::initializer_list<std::pair<const char*, std::string>>{
           {"b3s23", "B3/S23"},
           {"S32/B3", "B3/S23"},
           {"s23b3", "B3/S23"},
           {"23/3", "B3/S23"},
           {" B3 _ S23 ", "B3/S23"},
           {"B3/23", "B3/S23"},
           {"LIFE", "B3/S23"},
           {"Day & Night", "B3678/S34678"},
           {"MAZE", "B3/S12345"},
           {"Mazectric", "B3/S1234"},
           {"2X2", "B36/S125"},
           {"coral", "B3/S45678"},
           {"DryLife", "B37/S23"},
           {"LeapLife", "B2n3/S23-q"},
           {"B234", "B234/S"},
           {"/2", "B2/S"},
           {"S012345678", "B/S012345678"},
           {"b2CEIKN/s12", "B2-a/S12"},
           {"B2-ace/S1ce", "B2ikn/S1"},
           {"B4nkjieca/S2acei3aceijk", "B4aceijkn/S2-kn3-nqry"},
       }) {
    CHECK(ruleName(parseRule(spelling)) == name);
  }
  CHECK(parseRule("B3/S23") == TwoStateRule::conway());
}

// The neighbourhood with these compass points alive, numbered clockwise from north.
Neighbourhood fromCompass(std::string_view points, int eighthsTurned, bool isMirrored) {
  constexpr std::string_view kBits = "12587630";
  Neighbourhood cells = 0;
  for (const char point : points) {
    const int turned = ((isMirrored ? 8 - (point - '0') : point - '0') + eighthsTurned) % 8;
    cells |= 1U << (kBits[turned] - '0');
  }
  return cells;
}

TEST_CASE("each Hensel letter is exactly one shape, in all its turns, or its complement") {
  for (const std::string shape :
       {"c7",    "e0",    "a70",   "c71",   "e06",   "i62",   "k72",   "n15",
        "a706",  "c715",  "e062",  "i701",  "j016",  "k025",  "n716",  "q015",
        "r762",  "y725",  "a7016", "c1357", "e0246", "i7162", "j0625", "k7025",
        "n7015", "q0125", "r7062", "t7625", "w0165", "y7125", "z1625"}) {
    INFO(shape);
    std::set<Neighbourhood> turns;
    for (int turn = 0; turn < 8; ++turn) {
      turns.insert(fromCompass(shape.substr(1), turn / 2 * 2, turn % 2 == 1));
    }
    const size_t count = shape.size() - 1;
    const TwoStateRule birth = parseRule("B" + std::to_string(count) + shape[0]);
    const TwoStateRule survival = parseRule("S" + std::to_string(8 - count) + shape[0]);
    std::set<Neighbourhood> births;
    std::set<Neighbourhood> complements;
    for (Neighbourhood cells = 0; cells < kNeighbourhoods; ++cells) {
      if (birth.lives(cells)) births.insert(cells);
      if (survival.lives(cells)) complements.insert(kNeighbourhoods - 1 - cells);
    }
    CHECK(births == turns);
    if (count < 4) CHECK(complements == turns);
  }
}

TEST_CASE("a printed rule reads back as the same rule") {
  Dice dice(4);
  for (int trial = 0; trial < 100; ++trial) {
    std::string spelling;
    for (const char* half : {"B", "/S"}) {
      spelling += half;
      for (const char count : {'2', '3', '4', '5', '6'}) {
        for (const char letter : std::string_view("aceikn")) {
          if (dice.chance(trial)) spelling += {count, letter};
        }
      }
    }
    CHECK(parseRule(ruleName(parseRule(spelling))) == parseRule(spelling));
  }
}

TEST_CASE_FIXTURE(FormatFixture, "rules and grids that the engine does not run are named") {
  for (const auto& [rule, name] : std::initializer_list<std::pair<std::string, const char*>>{
           {"B03/S23", "has B0"},
           {"23/03", "has B0"},
           {"/2/3", "Generations"},
           {"B2/S/C3", "Generations"},
           {"g3b2s", "Generations"},
           {"R5,C2,S33-57,B34-45,NM:T9", "Larger than Life"},
           {"5,34,45,34,58", "Larger than Life"},
           {"B2/S34H", "hexagonal"},
           {"B2o/S2m34h", "hexagonal"},
           {"B2/S013V", "von Neumann"},
           {"B36/S23History", "a History rule"},
           {"LifeSuper", "a Super rule"},
           {"MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7o", "a MAP rule"},
           {"WireWorld", "\"WireWorld\" is unknown"},
           {"B39/S23", "9 neighbours"},
           {"B2z/S", "\"B2z/S\""},
           {"B2-/S", "\"B2-/S\""},
           {"B3/B3", "\"B3/B3\""},
           {"23", "\"23\""},
           {"Life:K8*,8", "Klein bottle"},
           {"Life:c8,8", "cross-surface"},
           {"Life:S8", "sphere"},
           {"Life:T8+1,8", "shifted torus"},
           {"Life:T8,8-1", "shifted torus"},
           {"Life:P8,0", "side of 0"},
           {"Life:T32769,1", "limit"},
           {"Life:Q8", "\":Q8\""},
           {"Life:P8,8,8", "\":P8,8,8\""},
       }) {
    checkRefusals("", {{"x = 1, y = 1, rule = " + rule + "\no!", "1:22:", name}});
  }
  CHECK(mentions(refusalOf([] { parseRule("B3/S23:T8"); }), "grid"));
  CHECK(mentions(refusalOf([] { parseRule(" "); }), "expected a rule"));
}

}  // namespace
}  // namespace life::test
