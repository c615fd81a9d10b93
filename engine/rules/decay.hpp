#pragma once

#include <string>
#include <vector>

#include "core/cell_view.hpp"
#include "core/joined.hpp"
#include "core/plural.hpp"
#include "rules/rule.hpp"

// Cells that take time to die: one that fails to survive goes up a state each generation, and after
// the last is dead. Only state 1 is alive.
namespace life {

inline State aged(State state, int states) { return state + 1 == states ? 0 : state + 1; }

inline std::vector<std::string> decayStateNames(int states) {
  std::vector<std::string> names{"dead", "alive"};
  names.resize(states, "dying");
  return names;
}

inline Reason decayReason(State state, int states, int liveNeighbours) {
  return {Fate::Decay, liveNeighbours,
          joined({"This cell is dying, whatever its neighbours do. It will be dead in ",
                  counted(states - state, "generation"), "."})};
}

}  // namespace life
