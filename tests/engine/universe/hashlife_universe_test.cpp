#include "universe/hashlife_universe.hpp"

#include "support/fixtures.hpp"

namespace life::test {
namespace {

// Most of the nodes of any step are on the way down to these, however short the step is.
Pattern pentominoesFarApart(NodeStore& store) {
  const Pattern one = patternOf(store, picture({".**", "**.", ".*."}));
  const BigInt far = BigInt::powerOfTwo(200);
  return one.with(one.movedBy({far, 0})).with(one.turned(Turn::Clockwise).movedBy({7, far - 9}));
}

TEST_CASE("near the memory cap, HashLife arrives or stops without thrashing") {
  constexpr int kGenerations = 1000;
  NodeStore roomy;
  HashLifeUniverse reference({pentominoesFarApart(roomy)});
  const double start = tickingClock();
  reference.advance(kGenerations, unlimited());
  const double roomyTicks = tickingClock() - start;

  int arrivals = 0;
  int stops = 0;
  for (size_t kibibytes = 32; kibibytes <= 256; kibibytes += 16) {
    INFO(kibibytes, " KiB");
    NodeStore store(kibibytes << 10);
    HashLifeUniverse universe({pentominoesFarApart(store)});
    const Progress progress = universe.advance(kGenerations, Budget(tickingClock, 20 * roomyTicks));
    if (progress.isOutOfMemory) {
      ++stops;
      continue;
    }
    ++arrivals;
    CHECK(progress.generations == kGenerations);
    CHECK(universe.population() == reference.population());
    CHECK(universe.bounds() == reference.bounds());
  }
  CHECK(arrivals > 0);
  CHECK(stops > 0);
}

}  // namespace
}  // namespace life::test
