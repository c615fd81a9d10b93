// Offers the Engine through embind. Each method takes and gives plain JavaScript values.

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include <array>
#include <bit>
#include <cstdint>
#include <exception>
#include <new>
#include <type_traits>
#include <utility>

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

template <typename T>
[[gnu::noinline]] auto itemAt(const val& values, size_t index) {
  return fromJs<T>(values[index]);
}

// Converts the arguments in a JavaScript array, calls a method, and converts what that gives.
template <auto Method, typename Result, typename... Arguments, size_t... Indices>
val convertAndCall(Engine& engine, const val& values, Result (Engine::* /*type*/)(Arguments...),
                   std::index_sequence<Indices...> /*indices*/) {
  if constexpr (std::is_void_v<Result>) {
    (engine.*Method)(itemAt<std::remove_cvref_t<Arguments>>(values, Indices)...);
    return val::undefined();
  } else {
    return toJs((engine.*Method)(itemAt<std::remove_cvref_t<Arguments>>(values, Indices)...));
  }
}

template <typename Result, typename... Arguments>
constexpr auto indicesOf(Result (Engine::* /*method*/)(Arguments...)) {
  return std::index_sequence_for<Arguments...>();
}

template <auto Method>
val exposed(Engine& engine, const val& values) {
  return convertAndCall<Method>(engine, values, Method, indicesOf(Method));
}

struct Method {
  const char* name;
  val (*call)(Engine& engine, const val& values);
};

#define LIFE_METHOD(name) \
  Method { #name, exposed<&Engine::name> }

// A table and plain functions, since embind's glue for a class would weigh as much as a file
// format.
constexpr std::array kMethods{
    LIFE_METHOD(formats),
    LIFE_METHOD(monitor),
    LIFE_METHOD(isRuleFile),
    LIFE_METHOD(keepMarks),
    LIFE_METHOD(findRulesWith),
    LIFE_METHOD(addRule),
    LIFE_METHOD(open),
    LIFE_METHOD(randomize),
    LIFE_METHOD(reset),
    LIFE_METHOD(resumeFrom),
    LIFE_METHOD(save),
    LIFE_METHOD(saveNext),
    LIFE_METHOD(saveCompact),
    LIFE_METHOD(seek),
    LIFE_METHOD(replayedGeneration),
    LIFE_METHOD(setRule),
    LIFE_METHOD(setGrid),
    LIFE_METHOD(reshape),
    LIFE_METHOD(cellsLostBy),
    LIFE_METHOD(status),
    LIFE_METHOD(ruleInfo),
    LIFE_METHOD(bounds),
    LIFE_METHOD(description),
    LIFE_METHOD(draw),
    LIFE_METHOD(drawNext),
    LIFE_METHOD(populationChart),
    LIFE_METHOD(countPopulations),
    LIFE_METHOD(stopCountingPopulations),
    LIFE_METHOD(explain),
    LIFE_METHOD(teachingMarks),
    LIFE_METHOD(tally),
    LIFE_METHOD(searchVerdict),
    LIFE_METHOD(verdict),
    LIFE_METHOD(searchExtent),
    LIFE_METHOD(searchCensus),
    LIFE_METHOD(census),
    LIFE_METHOD(placesOf),
    LIFE_METHOD(apgcode),
    LIFE_METHOD(searchSoups),
    LIFE_METHOD(censusOfSoup),
    LIFE_METHOD(paint),
    LIFE_METHOD(endStroke),
    LIFE_METHOD(erase),
    LIFE_METHOD(fill),
    LIFE_METHOD(turn),
    LIFE_METHOD(nudge),
    LIFE_METHOD(advance),
    LIFE_METHOD(putDown),
    LIFE_METHOD(undo),
    LIFE_METHOD(redo),
    LIFE_METHOD(setTag),
    LIFE_METHOD(copy),
    LIFE_METHOD(hold),
    LIFE_METHOD(turnHeld),
    LIFE_METHOD(advanceHeld),
    LIFE_METHOD(drawHeld),
    LIFE_METHOD(paste),
    LIFE_METHOD(saveHeld),
    LIFE_METHOD(thumbnail),
};

val methodNames() {
  const val names = val::array();
  for (const Method& method : kMethods) names.call<void>("push", val(method.name));
  return names;
}

// JavaScript holds an engine by its address.
Engine* engineAt(uintptr_t address) { return std::bit_cast<Engine*>(address); }

// This and `call` give `{ value }`, `{ error }` or `{ isCancelled }`, for engine.js to unwrap.
val create(size_t memoryCap, bool keepsHistory) {
  try {
    const auto* engine = new Engine(emscripten_get_now, memoryCap, keepsHistory);
    return Object().with("value", std::bit_cast<uintptr_t>(engine));
  } catch (...) {
    return failure();
  }
}

val call(uintptr_t address, size_t method, const val& values) {
  try {
    return Object().with("value", kMethods[method].call(*engineAt(address), values));
  } catch (...) {
    return failure();
  }
}

void destroy(uintptr_t address) { delete engineAt(address); }

}  // namespace

EMSCRIPTEN_BINDINGS(life) {
  emscripten::function("methodNames", &methodNames);
  emscripten::function("create", &create);
  emscripten::function("call", &call);
  emscripten::function("destroy", &destroy);
}

}  // namespace life::bindings
