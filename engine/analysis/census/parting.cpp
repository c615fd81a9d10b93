#include "analysis/census/parting.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <set>
#include <utility>

#include "analysis/census/groups.hpp"

// The cells of all phases are numbered one after another. They are first joined into pieces by
// touch and by descent. What can still tie two pieces is a dead cell between them that one of them
// alone would bring to life.
namespace life::census {
namespace {

// Such a dead cell: the piece that each of its neighbours belongs to.
using Junction = std::array<int32_t, 9>;
constexpr int32_t kDead = -1;

// The search for the most objects takes the best that it has found after this many steps.
constexpr int kMostChoices = 2000;

template <typename Visit>
void forEachLivePlace(Neighbourhood cells, const Visit& visit) {
  for (; cells != 0; cells &= cells - 1) visit(std::countr_zero(cells));
}

Task<std::vector<int32_t>> findPieces(const Orbit* orbit, World world) {
  size_t total = 0;
  for (const Cells& phase : orbit->phases) total += phase.size();
  Groups pieces(total);
  int32_t first = 0;
  for (const Cells& phase : orbit->phases) {
    const int32_t end = first + static_cast<int32_t>(phase.size());
    // The cells of the next phase are met in their own order.
    int32_t child = std::cmp_equal(end, total) ? 0 : end;
    forEachSurroundings(
        ownedByIndex(phase, first), world.topology, [&](const Surroundings& around) {
          const auto joinAllTo = [&](int32_t cell) {
            forEachLivePlace(around.alive,
                             [&](int place) { pieces.join(cell, around.owners[place]); });
          };
          if (world.rule.lives(around.alive)) {
            joinAllTo(child++);
          } else if (isAlive(around.alive)) {
            joinAllTo(around.owners[4]);
          }
        });
    first = end;
    co_await world.slicer->spend(phase.size());
  }
  co_return pieces.takeNumbers();
}

Task<std::set<Junction>> findJunctions(const Orbit* orbit, const int32_t* pieceOf, World world) {
  std::set<Junction> junctions;
  for (const Cells& phase : orbit->phases) {
    forEachSurroundings(ownedByIndex(phase), world.topology, [&](const Surroundings& around) {
      Junction junction;
      junction.fill(kDead);
      const int32_t anyPiece = pieceOf[around.owners[std::countr_zero(around.alive)]];
      bool isShared = false;
      forEachLivePlace(around.alive, [&](int place) {
        junction[place] = pieceOf[around.owners[place]];
        isShared = isShared || junction[place] != anyPiece;
      });
      if (isShared) junctions.insert(junction);
    });
    pieceOf += phase.size();
    co_await world.slicer->spend(phase.size());
  }
  co_return junctions;
}

// Finds the grouping of pieces with the most groups in which no group alone gives birth at a
// junction.
class ObjectSearch {
 public:
  ObjectSearch(std::set<Junction> junctions, const TwoStateRule& rule)
      : junctions_(std::move(junctions)), rule_(rule) {}

  Task<Groups> bestOf(size_t pieces, Slicer* slicer) {
    std::vector<Groups> untried{Groups(pieces)};
    std::optional<Groups> best;
    for (int steps = 0; !untried.empty() && (!best || steps < kMostChoices); ++steps) {
      Groups groups = std::move(untried.back());
      untried.pop_back();
      const std::optional<Need> need = joinWhatMustBe(groups);
      co_await slicer->spend(junctions_.size());
      if (best && groups.count() <= best->count()) continue;
      if (!need) {
        best = std::move(groups);
        continue;
      }
      for (const int32_t helper : need->helpers) {
        untried.emplace_back(groups).join(need->group, helper);
        // A vast cluster gets the first choice each time, and no copies to come back to.
        if (untried.size() * pieces > World::kMostListedCells) break;
      }
    }
    co_return best.value_or(Groups(pieces));
  }

 private:
  // A group that alone would give birth at a junction, and the others there, one of which it needs.
  struct Need {
    int32_t group;
    std::vector<int32_t> helpers;
  };

  std::optional<Need> needAt(Junction junction, Groups& groups) const {
    for (int32_t& piece : junction) piece = piece == kDead ? kDead : groups.leaderOf(piece);
    for (const int32_t group : junction) {
      Neighbourhood own = 0;
      for (int place = 0; place < 9; ++place) own |= junction[place] == group ? 1U << place : 0;
      if (group == kDead || !rule_.lives(own)) continue;
      Need need{group, {}};
      for (const int32_t other : junction) {
        const bool isNew = std::ranges::find(need.helpers, other) == need.helpers.end();
        if (other != kDead && other != group && isNew) need.helpers.push_back(other);
      }
      return need;
    }
    return std::nullopt;
  }

  // Meets every need that only one group can, and gives one that several can, if any is left.
  std::optional<Need> joinWhatMustBe(Groups& groups) const {
    for (;;) {
      const size_t before = groups.count();
      std::optional<Need> open;
      for (const Junction& junction : junctions_) {
        std::optional<Need> need = needAt(junction, groups);
        if (need && need->helpers.size() == 1) {
          groups.join(need->group, need->helpers.front());
        } else if (need && !open) {
          open = std::move(need);
        }
      }
      if (groups.count() == before) return open;
    }
  }

  std::set<Junction> junctions_;
  TwoStateRule rule_;
};

// An object's period may be a fraction of its cluster's.
void shortenToOwnPeriod(Orbit& object) {
  for (int period = 1; period < object.period(); ++period) {
    if (object.period() % period != 0) continue;
    const std::optional<Cell> shift = shiftBetween(object.phases[0], object.phases[period]);
    const int repeats = object.period() / period;
    if (!shift || Cell{shift->y * repeats, shift->x * repeats} != object.displacement) continue;
    object.phases.resize(period);
    object.displacement = *shift;
  }
}

}  // namespace

Task<std::vector<Orbit>> partIntoObjects(const Orbit* orbit, World world) {
  const std::vector<int32_t> pieceOf = co_await findPieces(orbit, world);
  const size_t pieces = 1 + *std::ranges::max_element(pieceOf);
  std::set<Junction> junctions;
  if (pieces > 1) junctions = co_await findJunctions(orbit, pieceOf.data(), world);
  ObjectSearch search(std::move(junctions), world.rule);
  Groups groups = co_await search.bestOf(pieces, world.slicer);

  std::vector<Orbit> objects(groups.count(),
                             {std::vector<Cells>(orbit->phases.size()), orbit->displacement});
  const std::vector<int32_t> objectOf = groups.takeNumbers();
  auto piece = pieceOf.begin();
  for (int time = 0; time < orbit->period(); ++time) {
    for (const Cell cell : orbit->phases[time])
      objects[objectOf[*piece++]].phases[time].push_back(cell);
    co_await world.slicer->spend(orbit->phases[time].size());
  }
  for (Orbit& object : objects) shortenToOwnPeriod(object);
  co_return objects;
}

}  // namespace life::census
