#pragma once

#include <cstdint>
#include <set>
#include <utility>

#include "core/topology.hpp"
#include "core/two_state_rule.hpp"

// Life in its plainest form, one cell at a time. Every algorithm must agree with it.
namespace life::test {

// x, then y.
using Cell = std::pair<int64_t, int64_t>;
using Cells = std::set<Cell>;

Cells evolve(Cells cells, int generations, const TwoStateRule& rule = TwoStateRule::conway(),
             const Topology& topology = {});

}  // namespace life::test
