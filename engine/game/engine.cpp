#include "game/engine.hpp"

#include <utility>

#include "game/compact_text.hpp"
#include "game/pictures.hpp"
#include "rules/rule_notation.hpp"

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

void Engine::randomize(Edges edges, const BoardSize& size, const Soup& soup) {
  collectionPolicy_.makeRoom();
  const Scene empty{Pattern(store_), timeline_->start().rule};
  Scene scene = reshaped(empty, edges == Edges::Infinite ? Edges::Dead : edges, size);
  if (const std::optional<Box> board = scene.topology.box()) {
    scene.cells = randomCells(store_, *board, soup);
  }
  if (edges == Edges::Infinite) scene.topology = {};
  change(scene, resetPointOf({scene}));
}

void Engine::reset() {
  collectionPolicy_.makeRoom();
  const Scene& current = timeline_->start();
  Scene scene = resetPoint_->scene;
  scene.rule = current.rule;
  const Topology& board = current.topology;
  const Scene fitted = reshaped(scene, board.edges(), BoardSize{board.columns(), board.rows()});
  // A pattern from the plane stays there if the board that its later cells chose would cut it.
  const bool isCut = fitted.cells.population() != scene.cells.population();
  change(isCut && !scene.topology.isBounded() ? scene : fitted, resetPoint_);
}

void Engine::resumeFrom(std::string_view text) { begin(read(text).document.scene, resetPoint_); }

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

void Engine::setRule(std::string_view rule) {
  const TwoStateRule parsed = parseRule(rule);
  if (parsed == timeline_->start().rule) return;
  Scene scene = sceneToChange();
  scene.rule = parsed;
  change(scene, resetPoint_);
}

void Engine::reshape(Edges edges, const std::optional<BoardSize>& size) {
  const Scene scene = reshaped(sceneToChange(), edges, size);
  if (scene.topology != timeline_->start().topology) change(scene, resetPoint_);
}

BigInt Engine::cellsLostBy(Edges edges, const std::optional<BoardSize>& size) {
  const Scene scene = sceneToChange();
  return scene.cells.population() - reshaped(scene, edges, size).cells.population();
}

Status Engine::status() {
  const Scene& start = timeline_->start();
  return {.generation = timeline_->generation(),
          .population = timeline_->present().population(),
          .rule = ruleName(start.rule),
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

Shades Engine::draw(const Viewport& viewport) { return shadesOf(timeline_->present(), viewport); }

NextFrame Engine::drawNext(const Viewport& viewport) {
  Universe& next = timeline_->next();
  return {shadesOf(next, viewport), next.population()};
}

bool Engine::countPopulations(double milliseconds) {
  const Budget budget(clock_, milliseconds);
  store_.continueCollection(budget.slice(milliseconds / 2));
  const BigInt countedBefore = timeline_->countedUpTo();
  const bool hasMore = timeline_->countPopulations(budget);
  if (timeline_->countedUpTo() != countedBefore) collectionPolicy_.afterStep();
  return hasMore || store_.isCollecting();
}

std::vector<Neighbourhood> Engine::neighbourhoods(const Viewport& viewport) {
  return neighbourhoodsIn(viewport, timeline_->start().topology,
                          [this](Raster& raster) { timeline_->present().draw(raster); });
}

Explanation Engine::explain(const Point& cell) {
  const Scene& start = timeline_->start();
  const Neighbourhood cells = neighbourhoods({cell, 1, 1}).front();
  return {Fates(start.rule).of(cells), liveNeighbours(cells), neighboursOf(cell, start.topology)};
}

std::vector<uint8_t> Engine::teachingMarks(const Viewport& viewport) {
  return teachingMarksOf(neighbourhoods(viewport), timeline_->start().rule);
}

void Engine::paint(const std::vector<Point>& cells) {
  if (cells.empty()) return;
  if (!stroke_) stroke_ = Stroke{.draws = draw({cells.front(), 1, 1}).front() == 0, .revision = {}};
  collectionPolicy_.makeRoom();
  Checkpoint before = checkpoint();
  try {
    std::unique_ptr<Timeline> painted = timeline_->branchByPainting(cells, stroke_->draws);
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
  const Selection selection = turned(selectionOf(scene, box), turn, scene.topology);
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
  return {{file.format, std::move(file.warnings)},
          extentOf(held_.scene.cells),
          ruleName(held_.scene.rule)};
}

Extent Engine::turnHeld(Turn turn) {
  collectionPolicy_.makeRoom();
  held_.scene = turned(held_.scene, turn);
  return extentOf(held_.scene.cells);
}

Shades Engine::drawHeld(const Viewport& viewport, const Point& middle) {
  const Topology& topology = timeline_->start().topology;
  // Only cutting and wrapping make nodes.
  if (topology.isBounded()) collectionPolicy_.makeRoom();
  return shadesOf(landed(held_.scene.cells, middle, topology), viewport);
}

BigInt Engine::paste(const Point& middle) {
  const Scene scene = sceneToChange();
  const Pattern cells = landed(held_.scene.cells, middle, scene.topology);
  edit(scene, scene.cells.with(cells));
  return held_.scene.cells.population() - cells.population();
}

WriteResult Engine::saveHeld() { return writeDocument(held_, "mc"); }

Thumbnail Engine::thumbnail(std::string_view text, int side) {
  return thumbnailOf(read(text).document.scene, side);
}

ReadResult Engine::read(std::string_view text, std::string_view fileName) {
  collectionPolicy_.makeRoom();
  return readDocument(store_, text, fileName,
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
  // Nobody wants the empty plane back that a game has before its first board.
  if (keepsHistory_ && revision_ > 0) history_.record(checkpoint());
  begin(scene, std::move(resetPoint));
  collectionPolicy_.afterChange(history_);
}

void Engine::edit(const Scene& scene, const Pattern& cells) {
  if (cells == scene.cells) return;
  const Scene edited{cells, scene.rule, scene.topology, scene.generation};
  change(edited, resetPointOf({edited, description()}));
}

void Engine::begin(const Scene& scene, std::shared_ptr<const Document> resetPoint) {
  timeline_ = std::make_unique<Timeline>(scene, keepsHistory_);
  resetPoint_ = std::move(resetPoint);
  floating_.reset();
  ++revision_;
}

SoupSearch& Engine::soupSearch() {
  const TwoStateRule& rule = timeline_->start().rule;
  if (!soupSearch_ || soupSearch_->rule() != rule) soupSearch_ = std::make_unique<SoupSearch>(rule);
  return *soupSearch_;
}

Checkpoint Engine::checkpoint() {
  return {resetPoint_,
          timeline_->start(),
          {timeline_->generation(), timeline_->present().cells()},
          tag_};
}

void Engine::restore(const Checkpoint& checkpoint) {
  begin(checkpoint.timelineStart, checkpoint.resetPoint);
  timeline_->resumeAt(checkpoint.present);
  tag_ = checkpoint.tag;
}

}  // namespace life
