#include "engine/formats/format_fixtures.hpp"
#include "game/compact_text.hpp"

namespace life::test {
namespace {

TEST_CASE_FIXTURE(FormatFixture, "saving warns where Golly's coordinates end") {
  for (const char* format : {"rle", "life105", "life106"}) {
    CHECK(convert("#P -1000000000 1000000000\no!", format).warnings.empty());
    for (const char* far : {"#P 1000000000 0\n2o!", "#P 0 -1000000001\no!"}) {
      CHECK(mentions(convert(far, format).warnings.at(0).message, "Golly, save it as macrocell"));
      CHECK(convert(far, "mc").warnings.empty());
    }
  }
}

TEST_CASE_FIXTURE(FormatFixture, "a comment too long for Golly is wrapped between characters") {
  const std::string word(9'899, 'a');
  for (const char* format : {"rle", "cells", "life105", "mc"}) {
    const WriteResult written = convert("#C " + word + " " + word + "éz\no!", format);
    CHECK(read(written.text).document.description.comments ==
          std::vector<std::string>{word, word, "éz"});
  }
}

TEST_CASE_FIXTURE(FormatFixture, "autosaves and links do not heed Golly's limits") {
  // Too far out for a macrocell file, so only RLE can serve.
  const Document document =
      read("#C " + std::string(30'000, 'a') + "\n#P 1" + std::string(350, '0') + " 0\no!").document;
  const std::optional<WriteResult> compact = compactText(document, 10'000);
  REQUIRE(compact.has_value());
  const Document again = read(compact->text).document;
  CHECK(again.scene.cells == document.scene.cells);
  CHECK(again.description == document.description);
}

}  // namespace
}  // namespace life::test
