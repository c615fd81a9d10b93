#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "formats/formats.hpp"
#include "support/fixtures.hpp"

namespace life::test {

// A text, and how the message that refuses it must look as "LINE:COLUMN: message".
struct Refusal {
  std::string text;
  std::string_view start;
  std::string_view part;
};

// Gives each test a store to read into.
class FormatFixture {
 public:
  NodeStore store;

  ReadResult read(std::string_view text, std::string_view fileName = "") {
    return readDocument(store, text, fileName);
  }
  Scene sceneIn(std::string_view text) { return read(text).document.scene; }
  Cells cellsIn(std::string_view text) { return cellsOf(sceneIn(text).cells); }
  WriteResult convert(std::string_view text, std::string_view format) {
    return writeDocument(read(text).document, format);
  }

  void checkRefusals(std::string_view fileName, std::initializer_list<Refusal> refusals) {
    for (const Refusal& refusal : refusals) {
      const std::string message = refusalOf([&] { read(refusal.text, fileName); });
      INFO(refusal.text.substr(0, 200), " gave ", message);
      CHECK(message.starts_with(refusal.start));
      CHECK(mentions(message, refusal.part));
    }
  }

  template <typename Action>
  static std::string refusalOf(const Action& action) {
    try {
      action();
    } catch (const Error& error) {
      const auto [line, column] = error.diagnostic().place;
      return std::to_string(line) + ":" + std::to_string(column) + ": " + error.what();
    }
    return "no refusal";
  }

  static bool mentions(std::string_view message, std::string_view part) {
    return message.find(part) != std::string_view::npos;
  }
};

}  // namespace life::test
