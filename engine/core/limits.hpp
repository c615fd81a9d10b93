#pragma once

#include <cstddef>
#include <cstdint>

namespace life::limits {

inline constexpr size_t kTextBytes = size_t{64} << 20;
inline constexpr int kBoardSide = 32'768;
inline constexpr int64_t kBoardCells = int64_t{1} << 28;
// Live cells that a file lists one by one or in runs.
inline constexpr int64_t kWrittenCells = int64_t{1} << 28;
inline constexpr int kMacrocellLevels = 1'024;
inline constexpr int kNumberDigits = 400;
// Every step and edit does some work on each level.
inline constexpr int kTreeLevels = 2'048;
inline constexpr int kRange = 500;
inline constexpr size_t kDefaultMemoryBytes = size_t{1} << 30;

}  // namespace life::limits
