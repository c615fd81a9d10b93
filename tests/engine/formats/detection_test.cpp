#include <algorithm>
#include <vector>

#include "core/limits.hpp"
#include "engine/formats/format_fixtures.hpp"

namespace life::test {
namespace {

using namespace std::string_literals;

TEST_CASE_FIXTURE(FormatFixture, "a format's header is believed under any name") {
  for (const char* name : {"", "a.txt", "a.rle", "a.cells.gz", "a"}) {
    CHECK(read("#C c\nx = 1, y = 1\no!", name).format == "rle");
    CHECK(read("#CXRLE Pos=1,1\no!", name).format == "rle");
    CHECK(read("!Name: a\nO", name).format == "cells");
    CHECK(read("\n #Life 1.05\n*", name).format == "life105");
    CHECK(read("#Life 1.06\n0 0", name).format == "life106");
    CHECK(read("[M2]\n*$", name).format == "mc");
    CHECK(read("xs4_33", name).format == "apgcode");
  }
}

TEST_CASE_FIXTURE(FormatFixture, "bare data is read unless it is named .txt") {
  CHECK(read(".*\n*.\n").format == "cells");
  CHECK(read("2o$2o!", "a.dat").format == "rle");
  CHECK(cellsIn("#D old\n#P 4 5\n.*\n..*\n***\n") == glider({4, 5}));
  CHECK(cellsIn("#p 4 5\n.A$2.A$3A!") == glider({4, 5}));
  checkRefusals("a.txt.gz", {{".*\n*.\n", "1:1:", "Generation"}});
  checkRefusals("a.txt.csv", {{"Generation 1:\n1 1\n*\n", "0:0:", ".txt"}});
  checkRefusals("", {{"1 1\n*\n", "1:1:", "Generation"}});
}

TEST_CASE_FIXTURE(FormatFixture, "files that are no pattern are named as what they are") {
  for (const char* name : {"a.txt", "a.rle"}) {
    checkRefusals(name, {
                            {"", "0:0:", "empty"},
                            {"\uFEFF \r\n\n", "0:0:", "empty"},
                            {"{\\rtf1\nGeneration 1:\n1 1\n*\n", "0:0:", "Rich Text"},
                            {"\n<!DOCTYPE html>\nGeneration 1:\n1 1\n*\n", "0:0:", "HTML"},
                            {"<h1>Not Found</h1>", "0:0:", "HTML"},
                            {"<body>Gone", "0:0:", "HTML"},
                            {"HTTP/1.1 404\n\n<html>", "0:0:", "HTML"},
                            {"%PDF-1.7\n", "0:0:", "PDF"},
                            {"PK\3\4", "0:0:", "zip"},
                            {"x\0=\0001\0,"s, "0:0:", "binary"},
                            {"\0\0\0"s, "0:0:", "binary"},
                            {"GIF\1\2", "0:0:", "binary"},
                        });
  }
  checkRefusals("a.rle", {{"404: Not Found", "1:1:", "found \"404: Not Found\""},
                          {"Oops", "1:1:", "known format"},
                          {"zoo", "1:1:", "known format"},
                          {"#C only a comment\n", "2:1:", "found the end of the file"}});
}

TEST_CASE_FIXTURE(FormatFixture, "text past the limit is refused") {
  const std::string text(limits::kTextBytes + 1, '.');
  CHECK(mentions(refusalOf([&] { read(text); }), "limit of 64 MiB"));
}

TEST_CASE_FIXTURE(FormatFixture, "a text at the limit is checked before its cells are built") {
  const auto padded = [](std::string text) {
    text.resize(limits::kTextBytes, ' ');
    return text;
  };
  const size_t bytes = store.bytes();
  const std::string faulty = padded("x = 0, y = 0\no$268435455o$o!");
  CHECK(mentions(refusalOf([&] { read(faulty); }), "limit of 2^28"));
  CHECK(store.bytes() == bytes);
  const std::string tree = "[M2]\n.*$..*$***$\n4 0 0 0 1\n";
  CHECK(mentions(refusalOf([&] { read(padded(tree + "1025 0 0 0 0")); }), "1,024 levels"));
  CHECK(store.bytes() == bytes);
  CHECK(cellsIn(padded("bo$2bo$3o!")) == glider());
  CHECK(cellsIn(padded(tree)) == glider({0, 1}));
}

TEST_CASE_FIXTURE(FormatFixture, "a long text reports its progress in order") {
  std::string text = "x = 0, y = 0\n";
  while (text.size() < 1'200'000) text += "3b2obo$\n";
  std::vector<double> shares;
  readDocument(store, text, "", {}, [&](double share) { shares.push_back(share); });
  REQUIRE(shares.size() >= 2);
  CHECK(std::ranges::is_sorted(shares));
  CHECK(shares.front() > 0);
  CHECK(shares.back() <= 1);
}

TEST_CASE_FIXTURE(FormatFixture, "plaintext under another format's comment is told what is wrong") {
  checkRefusals("a.cells", {{"#C glider\n.O.\n..O\nOOO\n", "1:1:", R"(starts with "!")"}});
}

}  // namespace
}  // namespace life::test
