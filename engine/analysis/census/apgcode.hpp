#pragma once

#include <string>

#include "analysis/census/orbit.hpp"

namespace life::census {

// Catagolue's name for an object, such as "xq4_153": of all its phases and orientations, the
// shortest text, then the first in ASCII order. The orbit must outlive the task.
Task<std::string> apgcodeOf(const Orbit* orbit, Slicer* slicer);

}  // namespace life::census
