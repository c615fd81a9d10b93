#include "formats/grid_notation.hpp"

#include "rules/rule_notation.hpp"
#include "text/characters.hpp"
#include "text/scanner.hpp"

namespace life {

Topology parseGrid(std::string_view suffix) {
  Scanner text(suffix);
  text.skipSpaces(":");
  if (text.atEnd()) return {};
  const auto unsupported = [suffix](const char* kind) {
    return Error("the grid " + quoted(suffix) + " is " + kind + ", which is not supported");
  };
  const auto malformed = [suffix] {
    return Error(R"(expected a grid such as ":P8,4" or ":T8,4", found )" + quoted(suffix));
  };
  if (text.accept("K")) throw unsupported("a Klein bottle");
  if (text.accept("C")) throw unsupported("a cross-surface");
  if (text.accept("S")) throw unsupported("a sphere");
  const bool wraps = text.acceptSpaced("T");
  if (!wraps && !text.acceptSpaced("P")) throw malformed();

  const auto readSide = [&] {
    if (!isDigit(text.peek())) throw malformed();
    BigInt side = text.readNatural("a side");
    text.skipSpaces();
    if (wraps && isOneOf(text.peek(), "+-")) throw unsupported("a shifted torus");
    if (side.isZero()) throw unsupported("an infinite strip or tube, with a side of 0");
    return side;
  };
  const BigInt columns = readSide();
  const BigInt rows = text.acceptSpaced(",") ? readSide() : columns;
  text.skipSpaces(",;");
  if (!text.atEnd()) throw malformed();
  return Topology::board(wraps ? Edges::Wrap : Edges::Dead, columns, rows);
}

std::string ruleWithGrid(const Scene& scene) {
  const Topology& board = scene.topology;
  if (!board.isBounded()) return ruleName(scene.rule);
  return ruleName(scene.rule) + (board.edges() == Edges::Wrap ? ":T" : ":P") +
         std::to_string(board.columns()) + "," + std::to_string(board.rows());
}

}  // namespace life
