#pragma once

#include <cstdint>
#include <functional>

#include "core/geometry.hpp"
#include "tree/pattern.hpp"

namespace life {

using RunVisitor = std::function<void(const Point& start, int64_t length, State state)>;

// Visits each longest horizontal run of cells in one state but 0, in reading order. Unlike other
// work on a Pattern, this costs in proportion to its runs: look at the population first.
void forEachRun(const Pattern& pattern, const RunVisitor& visit);

}  // namespace life
