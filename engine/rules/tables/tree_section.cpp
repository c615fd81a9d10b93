// @TREE: a decision tree that asks for one cell's state at each level. Each line is a node, after
// its children: its level, and for each state a node of the level below or, at level 1, the answer.

#include <string>
#include <vector>

#include "core/joined.hpp"
#include "rules/tables/sections.hpp"

namespace life {
namespace {

class Tree final : public TableRule {
 public:
  using TableRule::TableRule;

  State next(CellView cells) const override {
    int node = static_cast<int>(children.size() / states) - 1;
    for (size_t i = 0; i < inputCount(); ++i) node = children[(node * states) + input(cells, i)];
    return node;
  }

  // `states` for each node. The root is last.
  std::vector<int> children;

 private:
  std::string cause(CellView /*cells*/) const override {
    return "the rule's tree says so for these neighbours";
  }
};

struct Sizes {
  int states = 0;
  int neighbours = 0;
  int nodes = 0;
};

Sizes readSizes(Scanner& text) {
  Sizes sizes;
  auto& [states, neighbours, nodes] = sizes;
  const auto acceptKey = [&](std::string_view key) {
    return text.accept(key) && text.acceptSpaced("=");
  };
  for (; states == 0 || neighbours == 0 || nodes == 0; text.nextLine()) {
    findLineInSection(text);
    if (acceptKey("num_states")) {
      states = readNumberFrom(2, kMostStates, "a number of states", text);
    } else if (acceptKey("num_nodes")) {
      nodes = readNumberFrom(1, INT32_MAX, "a number of nodes", text);
    } else if (acceptKey("num_neighbors")) {
      neighbours = text.accept("4") ? 4 : text.accept("8") ? 8 : throw text.expected("4 or 8");
    } else {
      throw text.expectedLine(R"("num_states=", "num_neighbors=" and "num_nodes=")");
    }
  }
  return sizes;
}

}  // namespace

std::shared_ptr<TableRule> readTree(Scanner& text) {
  const auto [states, neighbours, nodes] = readSizes(text);
  const auto tree = std::make_shared<Tree>(states, neighbours == 4 ? "13574" : "026813574");
  std::vector<int> levels;
  for (; findLineInSection(text); text.nextLine()) {
    const int level = readNumberFrom(1, neighbours + 1, "a node's level", text);
    for (int i = 0; i < states; ++i) {
      text.skipSpaces();
      const Scanner start = text;
      const int child = level == 1 ? readNumberFrom(0, states - 1, "a state", text)
                                   : readNumberFrom(0, INT32_MAX, "a node's number", text);
      if (level > 1 && (child >= std::ssize(levels) || levels[child] != level - 1)) {
        throw start.error(joined({"expected the number of an earlier node of level ", level - 1}));
      }
      tree->children.push_back(child);
    }
    text.expectLineEnd();
    levels.push_back(level);
  }
  if (std::ssize(levels) != nodes || levels.back() != neighbours + 1) {
    throw text.error(joined({"expected ", nodes, " nodes that end with the root, found ",
                             levels.size(), ", so the tree may be cut short"}));
  }
  return tree;
}

}  // namespace life
