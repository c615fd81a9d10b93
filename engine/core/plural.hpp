#pragma once

#include <string>

#include "core/big_int.hpp"
#include "core/joined.hpp"

namespace life {

// For messages: "1 row", "2 rows".
inline std::string counted(const BigInt& count, const char* noun) {
  return joined({count, " ", noun, count == 1 ? "" : "s"});
}

}  // namespace life
