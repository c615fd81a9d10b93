#pragma once

#include <exception>
#include <functional>
#include <optional>
#include <utility>

namespace life {

// Work that the caller has stopped. Like an Error, it has changed nothing that a caller can see.
class Cancelled : public std::exception {};

// Lets the caller follow, and stop, work that cannot be put down and taken up again as work under a
// Budget can: opening, saving, editing. Such work reports here every millisecond or so, and only
// where an exception is safe.
class Monitor {
 public:
  // Told the share done, from 0 to 1, where that is known. Returns whether to go on.
  using Listener = std::function<bool(std::optional<double>)>;

  void setListener(Listener listener) { listener_ = std::move(listener); }

  void report(std::optional<double> share = std::nullopt) const {
    if (listener_ && !listener_(share)) throw Cancelled();
  }

 private:
  Listener listener_;
};

}  // namespace life
