// Life 1.05: `#` lines, and blocks of `.` and `*` that each start at the position of a `#P` line.

#include <algorithm>
#include <optional>

#include "formats/format.hpp"
#include "formats/grid_notation.hpp"
#include "formats/life_header.hpp"
#include "formats/picture.hpp"
#include "tree/tree_walk.hpp"

namespace life {
namespace {

constexpr PictureStyle kStyle{'*', 'O', "", R"("*" for a live cell or "." for a dead one)"};
// Blocks of 64 x 64 cells keep within the format's 80 characters a line.
constexpr int kBlockLevel = 6;

// Files from before the header was invented still have a `#P` line above a row of cells.
Evidence recognise(Scanner text) {
  if (recogniseLifeHeader(text, "1.05") != Evidence::None) return Evidence::Signature;
  bool hasBlock = false;
  for (; text.peek() == '#'; text.nextLine(), text.skipBlankLines()) hasBlock = text.accept("#P");
  if (!hasBlock || text.atEnd()) return Evidence::None;
  text.skipSpaces(".*");
  return text.atLineEnd() ? Evidence::Shape : Evidence::None;
}

Point readBlockPosition(Scanner& text) {
  text.skipSpaces();
  if (text.atLineEnd()) return {};
  const BigInt x = text.readInteger("the block's x");
  text.skipSpaces(",");
  const BigInt y = text.readInteger("the block's y");
  text.expectLineEnd();
  return {x, y};
}

void read(Reading& reading) {
  Scanner& text = reading.text;
  while (reading.findLine()) {
    if (text.peek() != '#') {
      readPictureRow(text, reading.builder, kStyle);
      reading.builder.startRow();
    } else if (!skipLifeHeader(reading)) {
      const char kind = reading.readHashKind();
      if (kind == 'P' || kind == 'p') {
        reading.builder.moveTo(readBlockPosition(text));
      } else {
        readLifeHashLine(reading, kind);
      }
    }
  }
}

void writeBlocks(NodeStore& store, const PlacedNode& root, Writing& out) {
  walkPlacedNodes(store, root, [&](const PlacedNode& placed) {
    if (placed.level > kBlockLevel) return true;
    const Pattern block(store, placed.node, placed.level, placed.corner);
    const Box box = pictureBox(block);
    out << "#P " << box.x << " " << box.y << "\n";
    writePicture(block, box, kStyle, out);
    return false;
  });
}

void writeDescription(const Description& description, Writing& out) {
  if (!description.name.empty()) out.remark("#D Name:", description.name);
  if (!description.author.empty()) out.remark("#D Author:", description.author);
  for (const std::string& comment : description.comments) {
    Scanner line(comment);
    const bool looksLabelled = line.accept("Name:") || line.accept("Author:");
    out.remark(looksLabelled ? "#C" : "#D", comment);
  }
}

Kept write(const Document& document, Writing& out) {
  const Scene& scene = document.scene;
  out.requireRoom(scene.cells.population());
  out.checkCoordinatesForGolly(scene.cells);
  out << "#Life 1.05\n";
  writeDescription(document.description, out);
  if (scene.rule == Rule::conway() && scene.topology.isPlane()) {
    out << "#N\n";
  } else {
    out << "#R " << ruleWithGrid(scene) << "\n";
  }
  const Box box = pictureBox(scene.cells);
  const int level = std::max(kBlockLevel, std::max(box.width, box.height).bitLength());
  const NodeId root = scene.cells.squareAt(box.corner(), level);
  writeBlocks(scene.cells.store(), {root, level, box.corner()}, out);
  return {.position = true, .rule = true, .edges = true, .description = true};
}

}  // namespace

extern const Format kLife105Format{"life105", "Life 1.05", ".lif", recognise, read, write};

}  // namespace life
