#pragma once

#include <emscripten/val.h>

#include <algorithm>
#include <boost/pfr.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "farrier/model.hpp"
#include "farrier/slab.hpp"
#include "support/traits.hpp"

// Copies between JavaScript values and the core's plain types. The TypeScript side has checked their shapes.
//
//   an aggregate                         an object with its members' names; a missing one keeps its default
//   vector of double, float or uint8_t   a typed array
//   any other vector                     an array
//   optional                             the value, or no property
//   variant                              the first alternative that fits the JavaScript type
//   enum                                 its name, from an overload of `namesOf(Enum)` beside the enum
//   Message                              its text, and its parts under the same name with "Parts" added
//   Slab                                 a number, "learn", or no property
//   Model                                the saved form: JSON text on the way in, and parsed on the way out

namespace farrier::bindings {

using emscripten::val;

template <class T>
inline constexpr bool isPacked =
    std::is_same_v<T, std::vector<double>> || std::is_same_v<T, std::vector<float>> ||
    std::is_same_v<T, std::vector<std::uint8_t>>;

template <class T>
void read(const val& from, T& to);

/// Frees each list of numbers once it is copied, so that a large result is never held twice over.
template <class T>
val write(T& from);

template <class T>
bool fits(const val& from) {
  if constexpr (std::is_same_v<T, bool>) return from.isTrue() || from.isFalse();
  if constexpr (std::is_arithmetic_v<T>) return from.isNumber();
  if constexpr (std::is_enum_v<T> || std::is_same_v<T, std::string>) return from.isString();
  if (from.typeOf().as<std::string>() != "object") return false;
  return isA<T, std::vector> != from["length"].isUndefined();
}

template <class... Alternatives>
void readVariant(const val& from, std::variant<Alternatives...>& to) {
  (void)((fits<Alternatives>(from) && (read(from, to.template emplace<Alternatives>()), true)) || ...);
}

template <class T>
void readVector(const val& from, std::vector<T>& to) {
  to.resize(from["length"].as<std::size_t>());
  if constexpr (isPacked<std::vector<T>>) {
    val(emscripten::typed_memory_view(to.size(), to.data())).template call<void>("set", from);
  } else {
    for (std::size_t i = 0; i < to.size(); ++i) {
      T item{};
      read(from[i], item);
      to[i] = std::move(item);
    }
  }
}

template <class T>
val writeVector(std::vector<T>& from) {
  if constexpr (isPacked<std::vector<T>>) {
    const std::vector<T> spent = std::move(from);
    return val(emscripten::typed_memory_view(spent.size(), spent.data())).template call<val>("slice");
  } else if constexpr (std::is_same_v<T, int>) {
    return val::global("Array").call<val>("from", emscripten::typed_memory_view(from.size(), from.data()));
  } else {
    val array = val::array();
    for (std::size_t i = 0; i < from.size(); ++i) array.set(i, write(from[i]));
    return array;
  }
}

val property(const val& object, std::string_view name);
void setUnlessUndefined(val& object, std::string_view name, const val& value);

void readMember(const val& object, std::string_view name, Message& to);
void writeMember(val& object, std::string_view name, Message& from);
void readMember(const val& object, std::string_view name, Slab& to);
void writeMember(val& object, std::string_view name, Slab& from);

template <class T>
void readMember(const val& object, std::string_view name, T& to) {
  read(property(object, name), to);
}

template <class T>
void writeMember(val& object, std::string_view name, T& from) {
  setUnlessUndefined(object, name, write(from));
}

template <class T>
void read(const val& from, T& to) {
  if (from.isUndefined()) return;
  if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string>) {
    to = from.as<T>();
  } else if constexpr (std::is_same_v<T, Model>) {
    to = readModel(from.as<std::string>());
  } else if constexpr (std::is_arithmetic_v<T>) {
    to = static_cast<T>(from.as<double>());
  } else if constexpr (std::is_enum_v<T>) {
    const auto names = namesOf(to);
    to = static_cast<T>(std::ranges::find(names, from.as<std::string>()) - names.begin());
  } else if constexpr (isA<T, std::optional>) {
    read(from, to.emplace());
  } else if constexpr (isA<T, std::variant>) {
    readVariant(from, to);
  } else if constexpr (isA<T, std::vector>) {
    readVector(from, to);
  } else {
    [&]<std::size_t... I>(std::index_sequence<I...>) {
      (readMember(from, boost::pfr::get_name<I, T>(), boost::pfr::get<I>(to)), ...);
    }(std::make_index_sequence<boost::pfr::tuple_size_v<T>>());
  }
}

template <class T>
val write(T& from) {
  if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string>) {
    return val(from);
  } else if constexpr (std::is_same_v<T, Model>) {
    return val::global("JSON").call<val>("parse", writeModel(from));
  } else if constexpr (std::is_arithmetic_v<T>) {
    return val(static_cast<double>(from));
  } else if constexpr (std::is_enum_v<T>) {
    return val(std::string(namesOf(from)[static_cast<std::size_t>(from)]));
  } else if constexpr (isA<T, std::optional>) {
    return from ? write(*from) : val::undefined();
  } else if constexpr (isA<T, std::variant>) {
    return std::visit([](auto& alternative) { return write(alternative); }, from);
  } else if constexpr (isA<T, std::vector>) {
    return writeVector(from);
  } else {
    val object = val::object();
    [&]<std::size_t... I>(std::index_sequence<I...>) {
      (writeMember(object, boost::pfr::get_name<I, T>(), boost::pfr::get<I>(from)), ...);
    }(std::make_index_sequence<boost::pfr::tuple_size_v<T>>());
    return object;
  }
}

}  // namespace farrier::bindings
