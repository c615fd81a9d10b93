#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "formats/document.hpp"
#include "game/snapshots.hpp"
#include "tree/scene.hpp"

namespace life {

// All that a change by the user replaces.
struct Checkpoint {
  // What Reset goes back to: the cells as they were opened or last edited.
  std::shared_ptr<const Document> resetPoint;
  Scene timelineStart;
  Snapshot present;
  // Whatever the caller has to say of these cells. The engine only hands it back.
  std::string tag;
};

// The checkpoints before and after the present one, nearest last.
class UndoHistory {
 public:
  bool canUndo() const { return !earlier_.empty(); }
  bool canRedo() const { return !later_.empty(); }

  void record(Checkpoint present) {
    if (earlier_.size() == kMostSteps) forgetOldest(1);
    earlier_.push_back(std::move(present));
    later_.clear();
  }
  void joinLastTwo() {
    if (earlier_.size() > 1) earlier_.pop_back();
  }
  Checkpoint undo(Checkpoint present) { return exchange(later_, std::move(present), earlier_); }
  Checkpoint redo(Checkpoint present) { return exchange(earlier_, std::move(present), later_); }

  // Returns whether there was any to forget. The latest step is always kept.
  bool forgetOlderHalf() { return forgetOldest(earlier_.size() / 2); }

 private:
  static constexpr size_t kMostSteps = 1000;

  static Checkpoint exchange(std::vector<Checkpoint>& keep, Checkpoint present,
                             std::vector<Checkpoint>& take) {
    keep.push_back(std::move(present));
    Checkpoint taken = std::move(take.back());
    take.pop_back();
    return taken;
  }

  bool forgetOldest(size_t steps) {
    earlier_.erase(earlier_.begin(), earlier_.begin() + static_cast<ptrdiff_t>(steps));
    return steps > 0;
  }

  std::vector<Checkpoint> earlier_;
  std::vector<Checkpoint> later_;
};

}  // namespace life
