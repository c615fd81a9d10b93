#pragma once

#include <cstdint>
#include <optional>

#include "core/geometry.hpp"
#include "core/topology.hpp"
#include "tree/pattern.hpp"

// Whether one generation is another over again, in the same place or a different one.
namespace life {

// Whether `later` is exactly `earlier` moved by `displacement`, across the edges where they wrap.
bool isDisplaced(const Pattern& earlier, const Pattern& later, const Point& displacement,
                 const Topology& topology);

// The shortest move that makes `earlier` into `later`, if that is at most `furthest` cells each
// way.
//
// Only travel counts. That is along an endless side or round a plain torus, and half-way round
// is no direction: two ships that fly apart meet there.
std::optional<Point> findDisplacement(const Pattern& earlier, const Pattern& later,
                                      int64_t furthest, const Topology& topology);

}  // namespace life
