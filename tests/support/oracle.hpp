#pragma once

#include <cstdint>
#include <set>
#include <utility>

#include "core/rule.hpp"
#include "core/topology.hpp"

// Life in its plainest form, one cell at a time. Every algorithm must agree with it.
namespace life::test {

// x, then y.
using Cell = std::pair<int64_t, int64_t>;
using Cells = std::set<Cell>;

Cells evolve(Cells cells, int generations, const Rule& rule = Rule::conway(),
             const Topology& topology = {});

}  // namespace life::test
