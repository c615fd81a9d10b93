#include "game/game.hpp"

#include <utility>

#include "formats/rule_notation.hpp"
#include "game/editing.hpp"
#include "game/pictures.hpp"

namespace life {
namespace {

std::shared_ptr<const Origin> originOf(Document document, bool isRandom = false) {
  return std::make_shared<const Origin>(Origin{std::move(document), isRandom});
}

Extent extentOf(const Pattern& pattern) {
  const Box bounds = pattern.bounds().value_or(Box{});
  return {bounds.width, bounds.height};
}

}  // namespace

Game::Game(Budget::Clock clock, size_t memoryCap, bool keepsHistory)
    : clock_(clock),
      keepsHistory_(keepsHistory),
      store_(memoryCap),
      origin_(originOf({Scene{Pattern(store_)}})),
      timeline_(std::make_unique<Timeline>(origin_->document.scene, keepsHistory)) {}

OpenResult Game::open(std::string_view text, std::string_view fileName,
                      const ProgressListener& onProgress) {
  housekeeping_.makeRoom();
  ReadResult read = readDocument(store_, text, fileName, onProgress);
  change(read.document.scene, originOf(read.document));
  return {read.format, std::move(read.warnings)};
}

void Game::deal(Edges edges, const BoardSize& size, const Soup& soup) {
  housekeeping_.makeRoom();
  const Scene empty{Pattern(store_), timeline_->start().rule};
  Scene scene = reshaped(empty, edges == Edges::Infinite ? Edges::Dead : edges, size);
  if (const std::optional<Box> board = scene.topology.box()) {
    scene.cells = randomCells(store_, *board, soup);
  }
  if (edges == Edges::Infinite) scene.topology = {};
  change(scene, originOf({scene}, true));
}

void Game::reset(const BoardSize& size, const Soup& soup) {
  const Scene& current = timeline_->start();
  const Edges edges = current.topology.edges();
  if (origin_->isRandom) {
    deal(edges, size, soup);
    return;
  }
  Scene scene = origin_->document.scene;
  scene.rule = current.rule;
  // A pattern from the plane takes the board's size, or stays on the plane if it does not fit.
  std::optional<BoardSize> boardSize;
  if (!scene.topology.isBounded())
    boardSize = {current.topology.columns(), current.topology.rows()};
  const Scene withEdges = reshaped(scene, edges, boardSize);
  change(withEdges.cells.population() == scene.cells.population() ? withEdges : scene, origin_);
}

WriteResult Game::save(std::string_view format) {
  return writeDocument({sceneToChange(), description()}, format);
}

WriteResult Game::saveNext(std::string_view format) {
  return writeDocument({timeline_->nextScene(), description()}, format);
}

bool Game::seek(const BigInt& generation, double milliseconds) {
  const Budget budget(clock_, milliseconds);
  // A collection gets half of each call, so that neither it nor the game stands still.
  store_.continueCollection(budget.slice(milliseconds / 2));
  const bool hasArrived = timeline_->seek(generation, budget);
  if (hasArrived) housekeeping_.afterStep();
  return hasArrived;
}

void Game::setRule(std::string_view rule) {
  const Rule parsed = parseRule(rule);
  if (parsed == timeline_->start().rule) return;
  Scene scene = sceneToChange();
  scene.rule = parsed;
  change(scene, origin_);
}

void Game::reshape(Edges edges, const std::optional<BoardSize>& size) {
  const Scene scene = reshaped(sceneToChange(), edges, size);
  if (scene.topology != timeline_->start().topology) change(scene, origin_);
}

BigInt Game::cellsLostBy(Edges edges, const std::optional<BoardSize>& size) {
  const Scene scene = sceneToChange();
  return scene.cells.population() - reshaped(scene, edges, size).cells.population();
}

Status Game::status() {
  const Scene& start = timeline_->start();
  return {.generation = timeline_->generation(),
          .population = timeline_->present().population(),
          .rule = ruleName(start.rule),
          .topology = start.topology,
          .firstGeneration = start.generation,
          .lastGeneration = timeline_->furthest(),
          .revision = revision_,
          .isRandom = origin_->isRandom,
          .canUndo = history_.canUndo(),
          .canRedo = history_.canRedo(),
          .memoryBytes = store_.bytes() + timeline_->bytesOutsideStore()};
}

Shades Game::draw(const Viewport& viewport) { return shadesOf(timeline_->present(), viewport); }

NextFrame Game::drawNext(const Viewport& viewport) {
  Universe& next = timeline_->next();
  return {shadesOf(next, viewport), next.population()};
}

std::vector<Neighbourhood> Game::neighbourhoods(const Viewport& viewport) {
  return neighbourhoodsIn(viewport, timeline_->start().topology,
                          [this](Raster& raster) { timeline_->present().draw(raster); });
}

Explanation Game::explain(const Point& cell) {
  const Scene& start = timeline_->start();
  const Neighbourhood cells = neighbourhoods({cell, 1, 1}).front();
  return {Fates(start.rule).of(cells), liveNeighbours(cells), neighboursOf(cell, start.topology)};
}

std::vector<uint8_t> Game::survey(const Viewport& viewport) {
  return surveyOf(neighbourhoods(viewport), timeline_->start().rule);
}

void Game::paint(const std::vector<Point>& cells, bool alive, bool continuesStroke) {
  if (!continuesStroke) strokeRevision_.reset();
  housekeeping_.makeRoom();
  Checkpoint before = checkpoint();
  try {
    std::unique_ptr<Timeline> painted = timeline_->branchByPainting(cells, alive);
    if (!painted) return;
    timeline_ = std::move(painted);
  } catch (...) {
    restore(before);
    throw;
  }
  origin_ = originOf({timeline_->start(), description()});
  if (strokeRevision_ != revision_) history_.record(std::move(before));
  strokeRevision_ = ++revision_;
  housekeeping_.afterChange(history_);
}

void Game::erase(const std::optional<Box>& box) {
  const Scene scene = sceneToChange();
  if (box) {
    edit(scene, erased(scene, *box));
  } else {
    const Scene blank{Pattern(store_), scene.rule, scene.topology};
    change(blank, originOf({blank}));
  }
}

void Game::fill(const Box& box, const Soup& soup) {
  const Scene scene = sceneToChange();
  edit(scene, filled(scene, box, soup));
}

Box Game::turn(const Box& box, Turn turn) {
  const Scene scene = sceneToChange();
  edit(scene, turned(scene, box, turn));
  return turnedBox(box, turn);
}

void Game::undo() {
  if (history_.canUndo()) restore(history_.undo(checkpoint()));
}

void Game::redo() {
  if (history_.canRedo()) restore(history_.redo(checkpoint()));
}

std::string Game::copy(const Box& box) {
  const Scene scene = sceneToChange();
  return writeDocument({Scene{atOrigin(scene.cells.within(box)), scene.rule}}, "rle").text;
}

HoldResult Game::hold(std::string_view text) {
  housekeeping_.makeRoom();
  ReadResult read = readDocument(store_, text, "");
  held_ = atOrigin(read.document.scene.cells);
  return {
      {read.format, std::move(read.warnings)}, extentOf(held_), ruleName(read.document.scene.rule)};
}

Extent Game::turnHeld(Turn turn) {
  held_ = atOrigin(held_.turned(turn));
  return extentOf(held_);
}

Shades Game::drawHeld(const Viewport& viewport, const Point& corner) {
  return shadesOf(held_.movedBy(corner), viewport);
}

BigInt Game::paste(const Point& corner) {
  const Scene scene = sceneToChange();
  const Pattern landed = onBoard(held_.movedBy(corner), scene.topology);
  edit(scene, scene.cells.with(landed));
  return held_.population() - landed.population();
}

Thumbnail Game::thumbnail(std::string_view text, int side) {
  return thumbnailOf(readDocument(store_, text, "").document.scene.cells, side);
}

Scene Game::sceneToChange() {
  housekeeping_.makeRoom();
  return timeline_->presentScene();
}

void Game::change(const Scene& scene, std::shared_ptr<const Origin> origin) {
  // Nobody wants the empty plane back that a game has before its first board.
  if (keepsHistory_ && revision_ > 0) history_.record(checkpoint());
  begin(scene, std::move(origin));
  housekeeping_.afterChange(history_);
}

void Game::edit(const Scene& scene, const Pattern& cells) {
  if (cells == scene.cells) return;
  const Scene edited{cells, scene.rule, scene.topology, scene.generation};
  change(edited, originOf({edited, description()}));
}

void Game::begin(const Scene& scene, std::shared_ptr<const Origin> origin) {
  timeline_ = std::make_unique<Timeline>(scene, keepsHistory_);
  origin_ = std::move(origin);
  ++revision_;
}

Checkpoint Game::checkpoint() {
  return {origin_, timeline_->start(), {timeline_->generation(), timeline_->present().cells()}};
}

void Game::restore(const Checkpoint& checkpoint) {
  begin(checkpoint.timelineStart, checkpoint.origin);
  timeline_->resumeAt(checkpoint.present);
}

}  // namespace life
