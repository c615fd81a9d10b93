#include "rules/hensel_letters.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace life {
namespace {

constexpr uint16_t kNW = 1U << 0;
constexpr uint16_t kN = 1U << 1;
constexpr uint16_t kNE = 1U << 2;
constexpr uint16_t kW = 1U << 3;
constexpr uint16_t kE = 1U << 5;
constexpr uint16_t kSW = 1U << 6;
constexpr uint16_t kS = 1U << 7;
constexpr uint16_t kSE = 1U << 8;
constexpr Neighbourhood kAllNeighbours = kNeighbourhoods - 1 - kCentreCell;

// One example of each letter's shape.
struct Shapes {
  std::string_view letters;
  std::array<uint16_t, 13> examples;
};

// By count. The shapes of 5 to 8 neighbours are the complements of those of 3 to 0.
constexpr std::array<Shapes, 5> kShapes{{
    {"", {}},
    {"ce", {kNW, kN}},
    {"aceikn", {kNW | kN, kNW | kNE, kN | kW, kW | kE, kNW | kE, kNE | kSW}},
    {"aceijknqry",
     {kNW | kN | kW, kNW | kNE | kSW, kN | kW | kE, kNW | kN | kNE, kN | kNE | kW, kN | kE | kSW,
      kNW | kNE | kW, kN | kNE | kSW, kNW | kW | kE, kNW | kE | kSW}},
    {"aceijknqrtwyz",
     {kNW | kN | kNE | kW, kNW | kNE | kSW | kSE, kN | kW | kE | kS, kNW | kNE | kW | kE,
      kN | kW | kE | kSW, kNW | kN | kE | kSW, kNW | kN | kNE | kSW, kN | kNE | kE | kSW,
      kNW | kN | kW | kE, kNW | kW | kE | kSW, kN | kNE | kW | kSW, kNW | kNE | kE | kSW,
      kNE | kW | kE | kSW}},
}};

constexpr Neighbourhood upsideDown(Neighbourhood cells) {
  return (cells >> 6) | (cells & (kW | kE)) | ((cells & (kNW | kN | kNE)) << 6);
}

constexpr Neighbourhood transposed(Neighbourhood cells) {
  Neighbourhood result = 0;
  for (int i = 0; i < 9; ++i) result |= ((cells >> i) & 1) << ((i % 3 * 3) + (i / 3));
  return result;
}

constexpr auto kIndexes = [] {
  std::array<uint8_t, kNeighbourhoods> indexes{};
  for (const auto& [letters, examples] : kShapes) {
    for (size_t index = 0; index < letters.size(); ++index) {
      Neighbourhood cells = examples[index];
      // Two reflections in turn go through all eight symmetries of the square.
      for (int turn = 0; turn < 8; ++turn) {
        cells = turn % 2 == 0 ? upsideDown(cells) : transposed(cells);
        indexes[cells] = static_cast<uint8_t>(index);
        if (liveNeighbours(cells) < 4) indexes[cells ^ kAllNeighbours] = indexes[cells];
      }
    }
  }
  return indexes;
}();

}  // namespace

std::string_view henselLetters(int neighbours) {
  return kShapes[std::min(neighbours, 8 - neighbours)].letters;
}

int henselIndex(Neighbourhood cells) { return kIndexes[cells & kAllNeighbours]; }

}  // namespace life
