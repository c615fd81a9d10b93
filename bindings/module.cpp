// Registers the Game with embind. Each method takes and gives plain JavaScript values.

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include <exception>
#include <memory>
#include <new>
#include <type_traits>

#include "from_js.hpp"
#include "game/game.hpp"
#include "to_js.hpp"

namespace life::bindings {
namespace {

// An exception would reach JavaScript without its message, so the one in flight becomes a value.
[[gnu::noinline]] val failure() {
  try {
    throw;
  } catch (const Error& error) {
    return Object().with("error", error.diagnostic());
  } catch (const std::bad_alloc&) {
    return Object().with("error", Diagnostic{"this device has no more memory to give", {}});
  } catch (const std::exception& error) {
    return Object().with("error", Diagnostic{error.what(), {}});
  }
}

template <typename>
using AnyValue = const val&;

// `call` gives `{ value }` or `{ error }`, for engine.js to unwrap.
template <auto Method>
struct Exposed;

template <typename Result, typename... Arguments, Result (Game::*Method)(Arguments...)>
struct Exposed<Method> {
  static val call(Game& game, AnyValue<Arguments>... arguments) {
    try {
      if constexpr (std::is_void_v<Result>) {
        (game.*Method)(fromJs<Arguments>(arguments)...);
        return Object();
      } else {
        return Object().with("value", (game.*Method)(fromJs<Arguments>(arguments)...));
      }
    } catch (...) {
      return failure();
    }
  }
};

template <auto Method>
constexpr auto kExposed = &Exposed<Method>::call;

std::unique_ptr<Game> makeGame(double memoryCap, bool keepsHistory) {
  return std::make_unique<Game>(emscripten_get_now, static_cast<size_t>(memoryCap), keepsHistory);
}

val formats(Game& /*game*/) { return Object().with("value", listFormats()); }

}  // namespace

EMSCRIPTEN_BINDINGS(life) {
  emscripten::class_<Game>("Game")
      .constructor(&makeGame)
      .function("formats", &formats)
      .function("open", kExposed<&Game::open>)
      .function("deal", kExposed<&Game::deal>)
      .function("reset", kExposed<&Game::reset>)
      .function("save", kExposed<&Game::save>)
      .function("saveNext", kExposed<&Game::saveNext>)
      .function("seek", kExposed<&Game::seek>)
      .function("setRule", kExposed<&Game::setRule>)
      .function("reshape", kExposed<&Game::reshape>)
      .function("cellsLostBy", kExposed<&Game::cellsLostBy>)
      .function("status", kExposed<&Game::status>)
      .function("bounds", kExposed<&Game::bounds>)
      .function("description", kExposed<&Game::description>)
      .function("draw", kExposed<&Game::draw>)
      .function("drawNext", kExposed<&Game::drawNext>)
      .function("populations", kExposed<&Game::populations>)
      .function("explain", kExposed<&Game::explain>)
      .function("survey", kExposed<&Game::survey>)
      .function("tally", kExposed<&Game::tally>)
      .function("ponder", kExposed<&Game::ponder>)
      .function("verdict", kExposed<&Game::verdict>)
      .function("paint", kExposed<&Game::paint>)
      .function("erase", kExposed<&Game::erase>)
      .function("fill", kExposed<&Game::fill>)
      .function("turn", kExposed<&Game::turn>)
      .function("undo", kExposed<&Game::undo>)
      .function("redo", kExposed<&Game::redo>)
      .function("copy", kExposed<&Game::copy>)
      .function("hold", kExposed<&Game::hold>)
      .function("turnHeld", kExposed<&Game::turnHeld>)
      .function("drawHeld", kExposed<&Game::drawHeld>)
      .function("paste", kExposed<&Game::paste>)
      .function("thumbnail", kExposed<&Game::thumbnail>);
}

}  // namespace life::bindings
