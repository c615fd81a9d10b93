#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/census/soup_search.hpp"
#include "analysis/explanation.hpp"
#include "analysis/tally.hpp"
#include "core/budget.hpp"
#include "core/raster.hpp"
#include "formats/formats.hpp"
#include "game/answers.hpp"
#include "game/collection_policy.hpp"
#include "game/editing.hpp"
#include "game/reshaping.hpp"
#include "game/soup.hpp"
#include "game/timeline.hpp"
#include "game/undo_history.hpp"
#include "rules/tables/rule_file.hpp"

namespace life {

// The scenes of a game that a backup may hold.
enum class Moment : uint8_t { ResetPoint, TimelineStart, Present };

// One game of Life, and the only way in to the engine. bindings/engine-types.js describes each
// method as its callers see it.
//
// A game is a reset point, which Reset goes back to, and a timeline. Moving through generations
// stays within the timeline; any other change starts a new one, and can be undone. A method that
// throws an Error or Cancelled has changed nothing, except that `seek` keeps the generations that
// it reached.
class Engine {
 public:
  // An empty plane.
  Engine(Budget::Clock clock, size_t memoryCap, bool keepsHistory);

  void monitor(const Monitor::Listener& listener) { store_.monitor().setListener(listener); }

  // Starting and saving.
  std::vector<FormatInfo> formats() { return listFormats(); }
  OpenResult open(std::string_view text, std::string_view fileName);
  void randomize(Edges edges, const BoardSize& size, const Soup& soup, bool isConway = false);
  void reset();
  void resumeFrom(std::string_view text);
  WriteResult save(std::string_view format);
  WriteResult saveNext(std::string_view format);
  std::optional<WriteResult> saveCompact(Moment moment, size_t mostNodes);

  // Rule files, and marks.
  void keepMarks(bool keeps) { rules_.keepsMarks = keeps; }
  void findRulesWith(const RuleBook::Finder& finder) { rules_.findWith(finder); }
  bool isRuleFile(std::string_view text) { return life::isRuleFile(Scanner(text)); }
  std::string addRule(std::string_view text);

  // Running.
  bool seek(const BigInt& generation, double milliseconds);
  std::optional<BigInt> replayedGeneration() { return timeline_->replayedGeneration(); }
  BigInt setRule(std::string_view text);
  BigInt setGrid(std::string_view notation);
  void reshape(Edges edges, const std::optional<BoardSize>& size);
  BigInt cellsLostBy(Edges edges, const std::optional<BoardSize>& size);

  // Looking.
  Status status();
  RuleInfo ruleInfo();
  std::optional<Box> bounds() { return timeline_->present().bounds(); }
  Description description() { return resetPoint_->description; }
  Shades draw(const Viewport& viewport);
  NextFrame drawNext(const Viewport& viewport);
  PopulationChart populationChart() { return timeline_->populationChart(); }
  bool countPopulations(double milliseconds);
  void stopCountingPopulations() { timeline_->stopCountingPopulations(); }

  // Asking why.
  Explanation explain(const Point& cell) {
    return life::explain(timeline_->present(), timeline_->start(), cell);
  }
  std::vector<uint8_t> teachingMarks(const Viewport& viewport) {
    return teachingMarksIn(timeline_->present(), timeline_->start(), viewport);
  }
  std::optional<Tally> tally() { return tallyFates(timeline_->present(), timeline_->start()); }
  bool searchVerdict(double milliseconds) {
    return timeline_->searchVerdict(Budget(clock_, milliseconds));
  }
  std::optional<Verdict> verdict() { return timeline_->verdict(); }
  std::optional<SearchExtent> searchExtent() { return timeline_->searchExtent(); }

  // Naming what there is.
  bool searchCensus(double milliseconds) {
    return timeline_->censusSearch().run(Budget(clock_, milliseconds), timeline_->generation());
  }
  std::optional<Census> census() { return timeline_->census(); }
  std::vector<Box> placesOf(std::string_view apgcode, size_t most) {
    return timeline_->censusSearch().placesOf(apgcode, timeline_->generation(), most);
  }
  std::string apgcode() { return apgcodeOf(withoutIdleMarks(sceneToChange())); }
  SoupBatch searchSoups(std::string_view soups, int leastLifespan) {
    return soupSearch().search(soups, leastLifespan);
  }
  Census censusOfSoup(std::string_view soup) { return soupSearch().censusOf(soup); }

  // Editing.
  void paint(const std::vector<Point>& cells, State state);
  void endStroke() { stroke_.reset(); }
  void erase(const std::optional<Box>& box);
  void fill(const Box& box, const Soup& soup);
  Box turn(const Box& box, Turn turn);
  Box nudge(const Box& box, const Point& offset);
  Box advance(const Box& box);
  void putDown() { floating_.reset(); }
  void undo();
  void redo();
  void setTag(std::string_view tag) { tag_ = tag; }

  // Copying and pasting.
  std::optional<std::string> copy(const Box& box);
  HoldResult hold(std::string_view text);
  Extent turnHeld(Turn turn);
  Extent advanceHeld();
  Shades drawHeld(const Viewport& viewport, const Point& middle);
  BigInt paste(const Point& middle);
  WriteResult saveHeld();
  Thumbnail thumbnail(std::string_view text, int side);

 private:
  struct Stroke {
    State state;
    // The revision that its last change made, if it has made one.
    std::optional<uint32_t> revision;
  };

  ReadResult read(std::string_view text, std::string_view fileName = "");
  // The present scene, with room made in the store for working on it.
  Scene sceneToChange();
  // The floating selection, if that is what the box holds; otherwise all the cells in the box.
  Selection selectionOf(const Scene& scene, const Box& box) const;
  // Makes a change that can be undone.
  void change(const Scene& scene, std::shared_ptr<const Document> resetPoint);
  void edit(const Scene& scene, const Pattern& cells);
  Box editFloating(const Scene& scene, const Selection& selection);
  void begin(std::unique_ptr<Timeline> timeline, std::shared_ptr<const Document> resetPoint);
  std::unique_ptr<Timeline> timelineFrom(const Scene& scene) const;
  Checkpoint checkpoint();
  // For the present rule.
  SoupSearch& soupSearch();
  void restore(const Checkpoint& checkpoint);
  // Gives the cells that are cut off.
  BigInt moveTo(const Scene& scene, const Topology& grid);
  // The held cells that the game's rule has states for, put down with their middle on a cell.
  Pattern heldAt(const Point& middle) const;
  const Rule& rule() const { return timeline_->start().rule; }

  Budget::Clock clock_;
  bool keepsHistory_;
  // First of the members that hold nodes, so that it outlives them.
  NodeStore store_;
  CollectionPolicy collectionPolicy_{store_};
  std::shared_ptr<const Document> resetPoint_;
  std::unique_ptr<Timeline> timeline_;
  RuleBook rules_;
  std::string tag_;
  UndoHistory history_;
  std::unique_ptr<SoupSearch> soupSearch_;
  uint32_t revision_ = 0;
  std::optional<Stroke> stroke_;
  // The one that the last nudge made. A held key must not push older steps out of the history.
  uint32_t nudgedRevision_ = 0;
  // The selection as it was last changed. The game has its layers merged, so forgetting it loses
  // nothing that is on the board.
  std::optional<Selection> floating_;
  // The pattern in hand.
  Document held_{Scene{Pattern(store_)}};
};

}  // namespace life
