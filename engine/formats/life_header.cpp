#include "formats/life_header.hpp"

namespace life {
namespace {

bool acceptVersion(Scanner line, std::string_view version) {
  return line.accept("#") && line.acceptSpaced("Life") && line.accept(version);
}

bool isLifeHeader(Scanner line) { return acceptVersion(line, "1.0"); }

}  // namespace

Evidence recogniseLifeHeader(Scanner text, std::string_view version) {
  for (; text.peek() == '#'; text.nextLine(), text.skipBlankLines()) {
    if (acceptVersion(text, version)) return Evidence::Signature;
  }
  return Evidence::None;
}

bool skipLifeHeader(Reading& reading) {
  if (!isLifeHeader(reading.text)) return false;
  reading.builder.hasLiveCells() ? reading.skipOtherPatterns(isLifeHeader)
                                 : reading.text.nextLine();
  return true;
}

void readLifeHashLine(Reading& reading, char kind) {
  if (kind == 'R' || kind == 'r') {
    reading.readRule();
  } else if (kind == 'D') {
    reading.text.accept(" ");
    reading.readLabelledRemark();
  } else if (Scanner line = reading.text; kind == 'N' && (line.skipSpaces(), line.atLineEnd())) {
    // A bare `#N` asks for the normal rule, which is the default.
    reading.text = line;
  } else {
    reading.readHashRemark(kind);
  }
}

}  // namespace life
