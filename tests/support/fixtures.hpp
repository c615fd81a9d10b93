#pragma once

#include <doctest/doctest.h>

#include <cstdint>
#include <initializer_list>
#include <random>
#include <string_view>

#include "core/big_int.hpp"
#include "core/budget.hpp"
#include "rules/rule_book.hpp"
#include "support/oracle.hpp"
#include "tree/pattern.hpp"

namespace life::test {

// Seeded chance that is the same on every platform, which the standard distributions are not.
class Dice {
 public:
  explicit Dice(uint64_t seed) : generator_(seed) {}

  uint64_t bits() { return generator_(); }
  int between(int low, int high) { return low + static_cast<int>(bits() % (high - low + 1)); }
  bool chance(int percent) { return between(1, 100) <= percent; }

 private:
  std::mt19937_64 generator_;
};

// The cells drawn as `*`, with the picture's top-left corner at `corner`.
Cells picture(std::initializer_list<std::string_view> rows, Cell corner = {});
inline Cells glider(Cell corner = {}) { return picture({".*.", "..*", "***"}, corner); }
Cells soup(Dice& dice, Cell corner, int columns, int rows, int percent = 40);
// A soup over a whole board.
Cells soup(Dice& dice, const Topology& board, int percent = 40);

inline Rule parseRule(std::string_view text) { return RuleBook().parse(text); }

Pattern patternOf(NodeStore& store, const Cells& cells);
Cells cellsOf(const Pattern& pattern);

// A clock that moves on a millisecond each time it is read, so that budgets are repeatable.
double tickingClock();
inline Budget unlimited() { return Budget(tickingClock); }

}  // namespace life::test

template <>
struct doctest::StringMaker<life::BigInt> {
  static String convert(const life::BigInt& value) { return value.toString().c_str(); }
};
