// Registers the Engine with embind. Each method takes and gives plain JavaScript values.

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include <exception>
#include <memory>
#include <new>
#include <type_traits>

#include "from_js.hpp"
#include "game/engine.hpp"
#include "to_js.hpp"

namespace life::bindings {
namespace {

// An exception would reach JavaScript without its message, so the one in flight becomes a value.
[[gnu::noinline]] val failure() {
  try {
    throw;
  } catch (const Error& error) {
    return Object().with("error", error.diagnostic());
  } catch (const Cancelled&) {
    return Object().with("isCancelled", true);
  } catch (const std::bad_alloc&) {
    return Object().with("error", Diagnostic{kNoMoreMemory, {}});
  } catch (const std::exception& error) {
    return Object().with("error", Diagnostic{error.what(), {}});
  }
}

template <typename>
using AnyValue = const val&;

// `call` gives `{ value }`, `{ error }` or `{ isCancelled }`, for engine.js to unwrap.
template <auto Method>
struct Exposed;

template <typename Result, typename... Arguments, Result (Engine::*Method)(Arguments...)>
struct Exposed<Method> {
  static val call(Engine& engine, AnyValue<Arguments>... arguments) {
    try {
      if constexpr (std::is_void_v<Result>) {
        (engine.*Method)(fromJs<Arguments>(arguments)...);
        return Object();
      } else {
        return Object().with("value", (engine.*Method)(fromJs<Arguments>(arguments)...));
      }
    } catch (...) {
      return failure();
    }
  }
};

template <auto Method>
constexpr auto kExposed = &Exposed<Method>::call;

std::unique_ptr<Engine> makeEngine(double memoryCap, bool keepsHistory) {
  return std::make_unique<Engine>(emscripten_get_now, static_cast<size_t>(memoryCap), keepsHistory);
}

val formats(Engine& /*engine*/) { return Object().with("value", listFormats()); }

}  // namespace

EMSCRIPTEN_BINDINGS(life) {
  emscripten::class_<Engine>("Engine")
      .constructor(&makeEngine)
      .function("formats", &formats)
      .function("monitor", kExposed<&Engine::monitor>)
      .function("isRuleFile", kExposed<&Engine::isRuleFile>)
      .function("keepMarks", kExposed<&Engine::keepMarks>)
      .function("findRulesWith", kExposed<&Engine::findRulesWith>)
      .function("addRule", kExposed<&Engine::addRule>)
      .function("open", kExposed<&Engine::open>)
      .function("randomize", kExposed<&Engine::randomize>)
      .function("reset", kExposed<&Engine::reset>)
      .function("resumeFrom", kExposed<&Engine::resumeFrom>)
      .function("save", kExposed<&Engine::save>)
      .function("saveNext", kExposed<&Engine::saveNext>)
      .function("saveCompact", kExposed<&Engine::saveCompact>)
      .function("seek", kExposed<&Engine::seek>)
      .function("replayedGeneration", kExposed<&Engine::replayedGeneration>)
      .function("setRule", kExposed<&Engine::setRule>)
      .function("setGrid", kExposed<&Engine::setGrid>)
      .function("reshape", kExposed<&Engine::reshape>)
      .function("cellsLostBy", kExposed<&Engine::cellsLostBy>)
      .function("status", kExposed<&Engine::status>)
      .function("ruleInfo", kExposed<&Engine::ruleInfo>)
      .function("bounds", kExposed<&Engine::bounds>)
      .function("description", kExposed<&Engine::description>)
      .function("draw", kExposed<&Engine::draw>)
      .function("drawNext", kExposed<&Engine::drawNext>)
      .function("populationChart", kExposed<&Engine::populationChart>)
      .function("countPopulations", kExposed<&Engine::countPopulations>)
      .function("stopCountingPopulations", kExposed<&Engine::stopCountingPopulations>)
      .function("explain", kExposed<&Engine::explain>)
      .function("teachingMarks", kExposed<&Engine::teachingMarks>)
      .function("tally", kExposed<&Engine::tally>)
      .function("searchVerdict", kExposed<&Engine::searchVerdict>)
      .function("verdict", kExposed<&Engine::verdict>)
      .function("searchExtent", kExposed<&Engine::searchExtent>)
      .function("searchCensus", kExposed<&Engine::searchCensus>)
      .function("census", kExposed<&Engine::census>)
      .function("placesOf", kExposed<&Engine::placesOf>)
      .function("apgcode", kExposed<&Engine::apgcode>)
      .function("searchSoups", kExposed<&Engine::searchSoups>)
      .function("censusOfSoup", kExposed<&Engine::censusOfSoup>)
      .function("paint", kExposed<&Engine::paint>)
      .function("endStroke", kExposed<&Engine::endStroke>)
      .function("erase", kExposed<&Engine::erase>)
      .function("fill", kExposed<&Engine::fill>)
      .function("turn", kExposed<&Engine::turn>)
      .function("putDown", kExposed<&Engine::putDown>)
      .function("undo", kExposed<&Engine::undo>)
      .function("redo", kExposed<&Engine::redo>)
      .function("setTag", kExposed<&Engine::setTag>)
      .function("copy", kExposed<&Engine::copy>)
      .function("hold", kExposed<&Engine::hold>)
      .function("turnHeld", kExposed<&Engine::turnHeld>)
      .function("drawHeld", kExposed<&Engine::drawHeld>)
      .function("paste", kExposed<&Engine::paste>)
      .function("saveHeld", kExposed<&Engine::saveHeld>)
      .function("thumbnail", kExposed<&Engine::thumbnail>);
}

}  // namespace life::bindings
