#include "game/engine.hpp"

#include <algorithm>
#include <utility>

#include "core/joined.hpp"
#include "formats/grid_notation.hpp"
#include "game/compact_text.hpp"
#include "game/pictures.hpp"

namespace life {
namespace {

std::shared_ptr<const Document> resetPointOf(Document document) {
  return std::make_shared<const Document>(std::move(document));
}

Extent extentOf(const Pattern& pattern) {
  const Box bounds = pattern.bounds().value_or(Box{});
  return {bounds.width, bounds.height};
}

}  // namespace

Engine::Engine(Budget::Clock clock, size_t memoryCap, bool keepsHistory)
    : clock_(clock),
      keepsHistory_(keepsHistory),
      store_(memoryCap),
      resetPoint_(resetPointOf({Scene{Pattern(store_)}})),
      timeline_(std::make_unique<Timeline>(resetPoint_->scene, keepsHistory)) {}

OpenResult Engine::open(std::string_view text, std::string_view fileName) {
  ReadResult file = read(text, fileName);
  change(file.document.scene, resetPointOf(file.document));
  return {file.format, std::move(file.warnings)};
}

void Engine::randomize(Edges edges, const BoardSize& size, const Soup& soup, bool isConway) {
  collectionPolicy_.makeRoom();
  const Topology old = isConway ? Topology() : timeline_->start().topology;
  Scene scene{Pattern(store_), isConway ? Rule::conway() : rule(), old};
  // The plane and a strip have no size, so the soup alone takes it.
  const bool isEndless = edges == Edges::Infinite || (edges == old.edges() && !old.isBounded());
  scene.topology = gridFor(scene, edges, isEndless ? std::nullopt : std::optional(size));
  const Box area = *Topology::board(Edges::Dead, size.columns, size.rows).box();
  scene.cells = onBoard(randomCells(store_, area, soup), scene.topology);
  change(scene, resetPointOf({scene}));
}

void Engine::reset() {
  collectionPolicy_.makeRoom();
  const Scene scene = withRule(resetPoint_->scene, rule());
  const Scene fitted = reshaped(scene, timeline_->start().topology);
  // A pattern from the plane stays there if the board that its later cells chose would cut it.
  const bool isCut = fitted.cells.population() != scene.cells.population();
  change(isCut && scene.topology.isPlane() ? scene : fitted, resetPoint_);
}

void Engine::resumeFrom(std::string_view text) {
  begin(timelineFrom(read(text).document.scene), resetPoint_);
}

std::string Engine::addRule(std::string_view text) {
  const Rule added = readRuleFile(Scanner(text));
  rules_.remember(added);
  return added->name;
}

WriteResult Engine::save(std::string_view format) {
  return writeDocument({sceneToChange(), description()}, format);
}

WriteResult Engine::saveNext(std::string_view format) {
  return writeDocument({timeline_->nextScene(), description()}, format);
}

std::optional<WriteResult> Engine::saveCompact(Moment moment, size_t mostNodes) {
  if (moment == Moment::ResetPoint) return compactText(*resetPoint_, mostNodes);
  const Scene scene = moment == Moment::Present ? sceneToChange() : timeline_->start();
  return compactText({scene, description()}, mostNodes);
}

bool Engine::seek(const BigInt& generation, double milliseconds) {
  const Budget budget(clock_, milliseconds);
  // A collection gets half of each call, so that neither it nor the game stands still.
  store_.continueCollection(budget.slice(milliseconds / 2));
  const bool hasArrived = timeline_->seek(generation, budget);
  if (hasArrived) collectionPolicy_.afterStep();
  return hasArrived;
}

BigInt Engine::setRule(std::string_view text) {
  Rule parsed = rules_.parse(text);
  if (parsed->unmarked && !rules_.keepsMarks) parsed = Rule(parsed->unmarked);
  if (parsed == rule()) return 0;
  const Scene before = sceneToChange();
  const Scene scene = withRule(before, parsed);
  const BigInt dropped =
      before.cells.population(before.rule->liveBits) - scene.cells.population(parsed->liveBits);
  change(scene, resetPoint_);
  return dropped;
}

BigInt Engine::setGrid(std::string_view notation) {
  return moveTo(sceneToChange(), parseGrid(notation));
}

void Engine::reshape(Edges edges, const std::optional<BoardSize>& size) {
  const Scene scene = sceneToChange();
  moveTo(scene, gridFor(scene, edges, size));
}

BigInt Engine::moveTo(const Scene& scene, const Topology& grid) {
  if (grid == scene.topology) return 0;
  const Scene moved = reshaped(scene, grid);
  change(moved, resetPoint_);
  return scene.cells.population() - moved.cells.population();
}

BigInt Engine::cellsLostBy(Edges edges, const std::optional<BoardSize>& size) {
  const Scene scene = sceneToChange();
  const Topology grid = gridFor(scene, edges, size);
  checkGridSuits(scene.rule, grid);
  return scene.cells.population() - reshaped(scene, grid).cells.population();
}

RuleInfo Engine::ruleInfo() { return {rule(), hasCensus(withoutIdleMarks(timeline_->start()))}; }

Status Engine::status() {
  const Scene& start = timeline_->start();
  return {.generation = timeline_->generation(),
          .population = timeline_->present().population(),
          .rule = start.rule,
          .topology = start.topology,
          .resetGeneration = resetPoint_->scene.generation,
          .firstGeneration = start.generation,
          .lastGeneration = timeline_->furthest(),
          .revision = revision_,
          .tag = tag_,
          .canUndo = history_.canUndo(),
          .canRedo = history_.canRedo(),
          .memoryBytes = store_.bytes() + timeline_->bytesOutsideStore()};
}

Shades Engine::draw(const Viewport& viewport) {
  return shadesOf(timeline_->present(), rule(), viewport);
}

NextFrame Engine::drawNext(const Viewport& viewport) {
  Universe& next = timeline_->next();
  return {shadesOf(next, rule(), viewport), next.population()};
}

bool Engine::countPopulations(double milliseconds) {
  const Budget budget(clock_, milliseconds);
  store_.continueCollection(budget.slice(milliseconds / 2));
  const BigInt countedBefore = timeline_->countedUpTo();
  const bool hasMore = timeline_->countPopulations(budget);
  if (timeline_->countedUpTo() != countedBefore) collectionPolicy_.afterStep();
  return hasMore || store_.isCollecting();
}

void Engine::paint(const std::vector<Point>& cells, State state) {
  if (state >= rule()->states) {
    throw Error(joined({"the states of ", rule()->name, " run from 0 to ", rule()->states - 1}));
  }
  if (cells.empty()) return;
  if (!stroke_) {
    const int found = std::min<int>(draw({cells.front(), 1, 1}).front(), rule()->states - 1);
    stroke_ = Stroke{.state = found == state ? State{0} : state, .revision = {}};
  }
  collectionPolicy_.makeRoom();
  Checkpoint before = checkpoint();
  try {
    std::unique_ptr<Timeline> painted =
        timeline_->branchByPainting(cells, std::min<int>(stroke_->state, rule()->states - 1));
    if (!painted) return;
    timeline_ = std::move(painted);
  } catch (...) {
    restore(before);
    throw;
  }
  resetPoint_ = resetPointOf({timeline_->start(), description()});
  const bool hasMoved = before.present.generation != before.timelineStart.generation;
  if (stroke_->revision != revision_ || hasMoved) history_.record(std::move(before));
  stroke_->revision = ++revision_;
  collectionPolicy_.afterChange(history_);
}

void Engine::erase(const std::optional<Box>& box) {
  const Scene scene = sceneToChange();
  if (box) {
    edit(scene, selectionOf(scene, *box).others);
  } else {
    const Scene blank{Pattern(store_), scene.rule, scene.topology};
    change(blank, resetPointOf({blank}));
  }
}

void Engine::fill(const Box& box, const Soup& soup) {
  const Scene scene = sceneToChange();
  edit(scene, filled(scene, box, soup));
}

Box Engine::turn(const Box& box, Turn turn) {
  const Scene scene = sceneToChange();
  return editFloating(scene, turned(selectionOf(scene, box), turn, scene.topology));
}

Box Engine::nudge(const Box& box, const Point& offset) {
  const Scene scene = sceneToChange();
  const uint32_t before = revision_;
  const bool carriesOn =
      floating_ && nudgedRevision_ == before && scene.generation == timeline_->start().generation;
  Box movedBox = editFloating(scene, moved(selectionOf(scene, box), offset, scene.topology));
  if (revision_ == before) return movedBox;
  if (carriesOn) history_.joinLastTwo();
  nudgedRevision_ = revision_;
  return movedBox;
}

Box Engine::advance(const Box& box) {
  const Scene scene = sceneToChange();
  return editFloating(scene, advanced(selectionOf(scene, box), scene.rule, scene.topology));
}

Box Engine::editFloating(const Scene& scene, const Selection& selection) {
  edit(scene, selection.merged());
  floating_ = selection;
  return selection.box;
}

void Engine::undo() {
  if (history_.canUndo()) restore(history_.undo(checkpoint()));
}

void Engine::redo() {
  if (history_.canRedo()) restore(history_.redo(checkpoint()));
}

std::optional<std::string> Engine::copy(const Box& box) {
  const Scene scene = sceneToChange();
  const Pattern cells = selectionOf(scene, box).cells;
  if (cells.isEmpty()) return std::nullopt;
  return writeDocument({Scene{atOrigin(cells), scene.rule}}, "rle").text;
}

HoldResult Engine::hold(std::string_view text) {
  ReadResult file = read(text);
  held_ = std::move(file.document);
  return {
      {file.format, std::move(file.warnings)}, extentOf(held_.scene.cells), held_.scene.rule->name};
}

Extent Engine::turnHeld(Turn turn) {
  collectionPolicy_.makeRoom();
  held_.scene = turned(held_.scene, turn);
  return extentOf(held_.scene.cells);
}

Extent Engine::advanceHeld() {
  collectionPolicy_.makeRoom();
  const Pattern next = advanced(withRule(held_.scene, rule()).cells, rule());
  if (next.isEmpty()) throw Error("the pattern in hand would die out");
  held_.scene = {next, rule()};
  return extentOf(next);
}

Shades Engine::drawHeld(const Viewport& viewport, const Point& middle) {
  // Only cutting, wrapping and a change of states make nodes.
  if (!timeline_->start().topology.isPlane() || held_.scene.rule->states > 2)
    collectionPolicy_.makeRoom();
  return shadesOf(heldAt(middle), rule(), viewport);
}

Pattern Engine::heldAt(const Point& middle) const {
  return landed(withRule(held_.scene, rule()).cells, middle, timeline_->start().topology);
}

BigInt Engine::paste(const Point& middle) {
  const Scene scene = sceneToChange();
  const Pattern cells = heldAt(middle);
  edit(scene, scene.cells.with(cells));
  return held_.scene.cells.population(held_.scene.rule->liveBits) -
         cells.population(rule()->liveBits);
}

WriteResult Engine::saveHeld() { return writeDocument(held_, "mc", Audience::ThisProgram); }

Thumbnail Engine::thumbnail(std::string_view text, int side) {
  return thumbnailOf(read(text).document.scene, side);
}

ReadResult Engine::read(std::string_view text, std::string_view fileName) {
  collectionPolicy_.makeRoom();
  return readDocument(store_, text, fileName, rules_,
                      [this](double share) { store_.monitor().report(share); });
}

Scene Engine::sceneToChange() {
  collectionPolicy_.makeRoom();
  return timeline_->presentScene();
}

Selection Engine::selectionOf(const Scene& scene, const Box& box) const {
  if (floating_ && floating_->box == box && floating_->merged() == scene.cells) return *floating_;
  return selected(scene, box);
}

void Engine::change(const Scene& scene, std::shared_ptr<const Document> resetPoint) {
  std::unique_ptr<Timeline> timeline = timelineFrom(scene);
  // Nobody wants the empty plane back that a game has before its first board.
  if (keepsHistory_ && revision_ > 0) history_.record(checkpoint());
  begin(std::move(timeline), std::move(resetPoint));
  collectionPolicy_.afterChange(history_);
}

void Engine::edit(const Scene& scene, const Pattern& cells) {
  if (cells == scene.cells) return;
  const Scene edited{cells, scene.rule, scene.topology, scene.generation};
  change(edited, resetPointOf({edited, description()}));
}

std::unique_ptr<Timeline> Engine::timelineFrom(const Scene& scene) const {
  checkGridSuits(scene.rule, scene.topology);
  return std::make_unique<Timeline>(scene, keepsHistory_);
}

void Engine::begin(std::unique_ptr<Timeline> timeline, std::shared_ptr<const Document> resetPoint) {
  timeline_ = std::move(timeline);
  rules_.remember(rule());
  resetPoint_ = std::move(resetPoint);
  floating_.reset();
  ++revision_;
}

SoupSearch& Engine::soupSearch() {
  const TwoStateRule table = censusRuleOf(withoutIdleMarks({Pattern(store_), rule()}));
  if (!soupSearch_ || soupSearch_->rule() != table)
    soupSearch_ = std::make_unique<SoupSearch>(table);
  return *soupSearch_;
}

Checkpoint Engine::checkpoint() {
  return {resetPoint_,
          timeline_->start(),
          {timeline_->generation(), timeline_->present().cells()},
          tag_};
}

void Engine::restore(const Checkpoint& checkpoint) {
  begin(timelineFrom(checkpoint.timelineStart), checkpoint.resetPoint);
  timeline_->resumeAt(checkpoint.present);
  tag_ = checkpoint.tag;
}

}  // namespace life
