#pragma once

#include <functional>
#include <nlohmann/json.hpp>

#include "convert.hpp"
#include "exposed.hpp"

namespace farrier::testing {

using Json = nlohmann::json;

/// A second host, whose values are JSON. It is all that a language must write to call the core.
struct JsonHost {
  using Value = Json;
  static constexpr bool hasThreads = true;

  static host::ValueKind kindOf(const Json& from) {
    using enum host::ValueKind;
    if (from.is_structured()) return from.is_array() ? list : record;
    return from.is_null() ? absent : from.is_boolean() ? boolean : from.is_number() ? number : text;
  }
  static bool isAbsent(const Json& from) { return from.is_null(); }
  static bool toBoolean(const Json& from) { return from; }
  static double toNumber(const Json& from) { return from; }
  static std::string toText(const Json& from) { return from; }
  static std::string toModelText(const Json& from) { return from.dump(); }
  static std::size_t length(const Json& from) { return from.size(); }
  static Json item(const Json& from, std::size_t index) { return from[index]; }
  static Json member(const Json& from, const std::string& key) { return from.value(key, Json()); }
  static void readTexts(const Json& from, std::vector<std::string>& to) { from.get_to(to); }
  template <class T>
  static void readNumbers(const Json& from, std::span<T> to) {
    std::ranges::copy(from.get<std::vector<T>>(), to.begin());
  }

  static Json absent() { return {}; }
  static Json boolean(bool value) { return value; }
  static Json number(double value) { return value; }
  static Json text(const std::string& value) { return value; }
  static Json model(const std::string& json) { return Json::parse(json); }
  static Json list() { return Json::array(); }
  static Json record() { return Json::object(); }
  static void append(Json& list, const Json& item) { list.push_back(item); }
  static void set(Json& record, const std::string& key, const Json& value) { record[key] = value; }
  template <class T>
  static Json numbers(std::span<const T> values) {
    return std::vector(values.begin(), values.end());
  }
};

template <class Result, class Options, Result (*function)(Options, const OnProgress&)>
Json callWithJson(host::Function<function> /*entry*/, const Json& given) {
  std::decay_t<Options> options;
  host::Convert<JsonHost>::read(given, options);
  Result result = function(std::move(options), {});
  return host::Convert<JsonHost>::write(result);
}

}  // namespace farrier::testing
