#pragma once

#include <emscripten/val.h>

#include "convert.hpp"

namespace farrier::bindings {

using emscripten::val;

/// JavaScript's values, for `host::Convert`.
struct JavaScript {
  using Value = val;
  static constexpr bool hasThreads = false;

  static host::ValueKind kindOf(const val& from);
  static bool isAbsent(const val& from) { return from.isUndefined(); }
  static bool toBoolean(const val& from) { return from.as<bool>(); }
  static double toNumber(const val& from) { return from.as<double>(); }
  static std::string toText(const val& from) { return from.as<std::string>(); }
  static std::string toModelText(const val& from);
  static std::size_t length(const val& from) { return from["length"].as<std::size_t>(); }
  static val item(const val& from, std::size_t index) { return from[index]; }
  static val member(const val& from, const std::string& key) { return from[key]; }
  /// From a list of strings, or from `{ count, runs }`, where each run is many strings with NUL between.
  static void readTexts(const val& from, std::vector<std::string>& to);

  template <class T>
  static void readNumbers(const val& from, std::span<T> to) {
    val(emscripten::typed_memory_view(to.size(), to.data())).template call<void>("set", from);
  }

  static val absent() { return val::undefined(); }
  static val boolean(bool value) { return val(value); }
  static val number(double value) { return val(value); }
  static val text(const std::string& value) { return val(value); }
  static val model(const std::string& json) { return val::global("JSON").call<val>("parse", json); }
  static val list() { return val::array(); }
  static val record() { return val::object(); }
  static void append(val& list, const val& item) { list.call<void>("push", item); }
  static void set(val& record, const std::string& key, const val& value) { record.set(key, value); }

  /// A typed array, but a plain one for indices.
  template <class T>
  static val numbers(std::span<const T> values) {
    const val view(emscripten::typed_memory_view(values.size(), values.data()));
    if constexpr (std::is_same_v<T, int>) return val::global("Array").call<val>("from", view);
    return view.template call<val>("slice");
  }
};

using Convert = host::Convert<JavaScript>;

}  // namespace farrier::bindings
