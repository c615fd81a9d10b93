#include "rules/rule_notation.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

#include "core/error.hpp"
#include "rules/hensel_letters.hpp"
#include "text/characters.hpp"
#include "text/scanner.hpp"

namespace life {
namespace {

// Birth or survival. For each count of neighbours, a bit for each of its Hensel letters.
using Conditions = std::array<unsigned, 9>;

struct NamedRule {
  std::string_view name;
  std::string_view rule;
};

// Every name that a file, a flag or the page may give for a rule, as `normalised` leaves it.
constexpr auto kNamedRules = std::to_array<NamedRule>({
    {"life", "b3/s23"},
    {"lifehistory", "b3/s23"},
    {"conway", "b3/s23"},
    {"conway'slife", "b3/s23"},
    {"conway’slife", "b3/s23"},
    {"highlife", "b36/s23"},
    {"seeds", "b2/s"},
    {"day&night", "b3678/s34678"},
    {"dayandnight", "b3678/s34678"},
    {"lifewithoutdeath", "b3/s012345678"},
    {"replicator", "b1357/s1357"},
    {"maze", "b3/s12345"},
    {"mazectric", "b3/s1234"},
    {"2x2", "b36/s125"},
    {"2×2", "b36/s125"},
    {"diamoeba", "b35678/s5678"},
    {"morley", "b368/s245"},
    {"anneal", "b4678/s35678"},
    {"coral", "b3/s45678"},
    {"drylife", "b37/s23"},
    {"tlife", "b3/s2-i34q"},
    {"leaplife", "b2n3/s23-q"},
});

// In lower case, without spaces or a spreadsheet's trailing separators, and with `/` for `_`.
std::string normalised(std::string_view text) {
  std::string rule;
  Scanner scanner(text);
  for (scanner.skipBlankLines(); !scanner.atEnd(); scanner.advance(), scanner.skipBlankLines()) {
    rule += scanner.peek() == '_' ? '/' : toLower(scanner.peek());
  }
  rule.erase(rule.find_last_not_of(",;") + 1);
  return rule;
}

unsigned allShapes(int count) {
  return (1U << std::max<size_t>(1, henselLetters(count).size())) - 1;
}

// Reads counts and their letters, up to the first character that is neither.
Conditions readConditions(Scanner& text) {
  Conditions conditions{};
  while (text.peek() >= '0' && text.peek() <= '8') {
    const int count = text.peek() - '0';
    text.advance();
    const std::string_view letters = henselLetters(count);
    Scanner after = text;
    const bool isNegated = after.accept("-");
    unsigned shapes = 0;
    for (; isOneOf(after.peek(), letters); after.advance())
      shapes |= 1U << letters.find(after.peek());
    if (shapes != 0) text = after;
    conditions[count] |= isNegated || shapes == 0 ? allShapes(count) & ~shapes : shapes;
  }
  return conditions;
}

struct Halves {
  Conditions birth{};
  Conditions survival{};
};

std::optional<Halves> parseHalves(std::string_view rule) {
  Scanner text(rule);
  const auto readLabel = [&text] { return text.accept("b") ? 'b' : text.accept("s") ? 's' : ' '; };
  const char firstLabel = readLabel();
  const Conditions first = readConditions(text);
  const bool hasSlash = text.accept("/");
  const char secondLabel = readLabel();
  const Conditions second = readConditions(text);
  if (!text.atEnd()) return std::nullopt;
  // A lone number could be either half.
  const bool isAmbiguous = firstLabel == ' ' ? !hasSlash : firstLabel == secondLabel;
  if (isAmbiguous) return std::nullopt;
  const bool birthIsFirst = firstLabel == 'b' || secondLabel == 's';
  return birthIsFirst ? Halves{first, second} : Halves{second, first};
}

bool consistsOf(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == std::string_view::npos;
}

// The family of a rule that the engine does not run, if it is of a known one.
const char* familyOf(std::string_view rule) {
  constexpr std::string_view kRuleCharacters = "0123456789/-bsaceijknqrtwyzgomp";
  if (rule.ends_with("history")) return "a History rule";
  if (rule.ends_with("super")) return "a Super rule";
  if (rule.starts_with("map")) return "a MAP rule";
  const bool startsWithRange = rule.size() > 1 && rule[0] == 'r' && isDigit(rule[1]);
  if (startsWithRange || (std::ranges::count(rule, ',') == 4 && consistsOf(rule, "0123456789,"))) {
    return "a Larger than Life rule";
  }
  const std::string_view body = rule.substr(0, rule.size() - 1);
  if (std::ranges::none_of(rule, isDigit) || !consistsOf(body, kRuleCharacters)) return nullptr;
  const size_t states = rule.find('g');
  if (std::ranges::count(rule, '/') == 2 || (states < body.size() && isDigit(rule[states + 1]))) {
    return "a Generations rule";
  }
  if (rule.back() == 'h') return "a hexagonal rule";
  if (rule.back() == 'v') return "a von Neumann rule";
  return nullptr;
}

std::string whyRefused(std::string_view rule) {
  if (isOneOf(':', rule)) return " has a grid; give the rule alone, and set the edges apart";
  if (const char* family = familyOf(rule)) {
    return std::string(" is ") + family + ", which is not supported";
  }
  if (consistsOf(rule, "0123456789/bs") && isOneOf('9', rule)) {
    return " counts 9 neighbours, but a cell has 8";
  }
  return " is unknown: expected B/S notation such as B3/S23 or B2-a/S12, as rule tables are not "
         "supported";
}

std::string spelling(const Conditions& conditions) {
  std::string text;
  for (int count = 0; count <= 8; ++count) {
    const unsigned present = conditions[count];
    const unsigned absent = allShapes(count) & ~present;
    if (present == 0) continue;
    text += static_cast<char>('0' + count);
    if (absent == 0) continue;
    // "All but" only where that is shorter, as in Golly.
    const bool isNegated = std::popcount(absent) + 1 < std::popcount(present);
    if (isNegated) text += '-';
    for (unsigned shapes = isNegated ? absent : present; shapes != 0; shapes &= shapes - 1) {
      text += henselLetters(count)[std::countr_zero(shapes)];
    }
  }
  return text;
}

}  // namespace

TwoStateRule parseRule(std::string_view text) {
  std::string rule = normalised(text);
  if (rule.empty()) throw Error("expected a rule such as B3/S23, found " + quoted(text));
  for (const NamedRule& named : kNamedRules) {
    if (rule == named.name) rule = named.rule;
  }
  const auto refusal = [&](const std::string& why) {
    return Error("the rule " + quoted(text) + why);
  };
  const std::optional<Halves> halves = parseHalves(rule);
  if (!halves) throw refusal(whyRefused(rule));
  if (halves->birth[0] != 0) throw refusal(" has B0, birth in empty space, which is not supported");
  return TwoStateRule::from([&halves = *halves](Neighbourhood cells) {
    const Conditions& conditions = isAlive(cells) ? halves.survival : halves.birth;
    return ((conditions[liveNeighbours(cells)] >> henselIndex(cells)) & 1) != 0;
  });
}

bool isLifeHistory(std::string_view text) { return normalised(text) == "lifehistory"; }

std::string ruleName(const TwoStateRule& rule) {
  Halves halves;
  for (Neighbourhood cells = 0; cells < kNeighbourhoods; ++cells) {
    Conditions& conditions = isAlive(cells) ? halves.survival : halves.birth;
    if (rule.lives(cells)) conditions[liveNeighbours(cells)] |= 1U << henselIndex(cells);
  }
  return "B" + spelling(halves.birth) + "/S" + spelling(halves.survival);
}

}  // namespace life
