#include "core/big_int.hpp"

#include "support/fixtures.hpp"

namespace life::test {
namespace {

// Values near powers of two are where carries and changes of representation happen.
BigInt anyInteger(Dice& dice) {
  BigInt value = BigInt::powerOfTwo(dice.between(0, 5) * 32) + dice.between(-2, 2);
  if (dice.chance(30)) value = BigInt::powerOfTwo(63) + dice.between(-2, 2);
  if (dice.chance(30)) value = value * static_cast<int64_t>(dice.bits());
  return dice.chance(50) ? value : -value;
}

TEST_CASE("big integers print known values") {
  CHECK(BigInt::powerOfTwo(100).toString() == "1267650600228229401496703205376");
  CHECK((-BigInt::powerOfTwo(63) - 1).toString() == "-9223372036854775809");
  CHECK((BigInt(1'000'000'000'000) * 1'000'000'000'000).toString() == "1" + std::string(24, '0'));
  CHECK(BigInt::parse("+007") == BigInt(7));
  CHECK(-BigInt::powerOfTwo(63) == INT64_MIN);
  CHECK(BigInt::powerOfTwo(63) > INT64_MAX);
  for (const char* text : {"", "-", "1e3", "1 ", "--1"}) CHECK_FALSE(BigInt::parse(text));
}

TEST_CASE("big integers obey the laws of arithmetic") {
  Dice dice(1);
  for (int round = 0; round < 1000; ++round) {
    const BigInt a = anyInteger(dice);
    const BigInt b = anyInteger(dice);
    const BigInt c = anyInteger(dice);
    CAPTURE(a);
    CAPTURE(b);
    REQUIRE(BigInt::parse(a.toString()) == a);
    REQUIRE(a + b - b == a);
    REQUIRE(a * (b + c) == a * b + a * c);
    REQUIRE((a < b) == (a - b).isNegative());

    const int bits = dice.between(0, 130);
    REQUIRE((a << bits) == a * BigInt::powerOfTwo(bits));
    REQUIRE((a >> bits) == BigInt::divide(a, BigInt::powerOfTwo(bits)).quotient);

    const BigInt divisor = (b.isNegative() ? -b : b) + 1;
    const auto [quotient, remainder] = BigInt::divide(a, divisor);
    REQUIRE(quotient * divisor + remainder == a);
    REQUIRE((remainder >= 0 && remainder < divisor));
  }
}

}  // namespace
}  // namespace life::test
