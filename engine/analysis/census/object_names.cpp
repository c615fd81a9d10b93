#include "analysis/census/object_names.hpp"

namespace life::census {
namespace {

// A line for each object: its apgcode, a space, and its name.
constexpr std::string_view kNames = R"(
xs4_33 block
xp2_7 blinker
xs6_696 beehive
xq4_153 glider
xs7_2596 loaf
xs5_253 boat
xs6_356 ship
xs4_252 tub
xs8_6996 pond
)";

}  // namespace

std::string_view nameOfObject(std::string_view apgcode) {
  for (size_t start = kNames.find(apgcode); start != std::string_view::npos;
       start = kNames.find(apgcode, start + 1)) {
    const std::string_view rest = kNames.substr(start + apgcode.size());
    if (kNames[start - 1] == '\n' && rest.front() == ' ')
      return rest.substr(1, rest.find('\n') - 1);
  }
  return {};
}

}  // namespace life::census
