#include "rules/tables/built_in_rules.hpp"

#include <string>

#include "core/joined.hpp"
#include "core/plural.hpp"
#include "rules/tables/table_rule.hpp"
#include "text/characters.hpp"

namespace life {
namespace {

// By Brian Silverman.
class WireWorld final : public TableRule {
 public:
  WireWorld() : TableRule(4, "012356784") {
    name = "WireWorld";
    stateNames = {"empty", "electron head", "electron tail", "wire"};
    colours = {std::nullopt, 0x2F7BF0, 0xE5484D, 0xE0B252};
  }

  State next(CellView cells) const override {
    const State state = cells.at(0, 0);
    if (state != kWire) return state == 0 ? 0 : state + 1;
    const int heads = headsAround(cells);
    return heads == 1 || heads == 2 ? kHead : kWire;
  }

 private:
  static constexpr State kHead = 1;
  static constexpr State kWire = 3;

  int headsAround(CellView cells) const {
    int heads = 0;
    for (size_t i = 0; i < 8; ++i) heads += input(cells, i) == kHead ? 1 : 0;
    return heads;
  }

  std::string cause(CellView cells) const override {
    if (cells.at(0, 0) != kWire) return "it always does";
    return joined({"it touches ", counted(headsAround(cells), "head"),
                   ", and wire needs 1 or 2 to carry one on"});
  }
};

// By Christopher Langton. States 2 to 5 are an ant on a clear cell, facing north, east, south and
// west, and 6 to 9 the same on a coloured one.
class LangtonsAnt final : public TableRule {
 public:
  // An ant comes from these when it is heading north, east, south and west.
  LangtonsAnt() : TableRule(10, "73154") {
    name = "Langtons-Ant";
    stateNames = {"clear", "coloured"};
    colours = {std::nullopt, 0x5B7C99};
    for (const char* ground : {"", " on colour"}) {
      for (const char* way : {"north", "east", "south", "west"}) {
        stateNames.push_back(std::string("ant facing ") + way + ground);
        colours.emplace_back(*ground == 0 ? 0xF08C2E : 0xE5484D);
      }
    }
  }

  State next(CellView cells) const override {
    const State state = cells.at(0, 0);
    const bool willBeColoured = state != 0 && state < kOnColour;
    const int heading = headingOfArrival(cells);
    if (heading < 0) return willBeColoured ? 1 : 0;
    return (willBeColoured ? kOnColour : kOnClear) + heading;
  }

 private:
  static constexpr int kOnClear = 2;
  static constexpr int kOnColour = 6;

  // Negative unless just one ant comes: ants that meet are gone.
  int headingOfArrival(CellView cells) const {
    int ants = 0;
    int found = 0;
    for (int heading = 0; heading < 4; ++heading) {
      const int state = input(cells, heading);
      if (state < kOnClear || (state - kOnClear + (state < kOnColour ? 1 : 3)) % 4 != heading)
        continue;
      ++ants;
      found = heading;
    }
    return ants == 1 ? found : -1;
  }

  std::string cause(CellView cells) const override {
    const State state = cells.at(0, 0);
    if (state >= kOnColour) return "its ant turns left, clears it and moves on";
    if (state >= kOnClear) return "its ant turns right, colours it and moves on";
    return headingOfArrival(cells) >= 0 ? "an ant steps on to it" : "no ant gets here alone";
  }
};

}  // namespace

std::optional<Rule> builtInRule(std::string_view name) {
  const std::string lower = lowerCase(name);
  if (lower == "wireworld") return makeRule<WireWorld>();
  if (lower == "langtons-ant" || lower == "langtonsant") return makeRule<LangtonsAnt>();
  return std::nullopt;
}

}  // namespace life
