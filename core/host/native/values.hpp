#pragma once

#include <limits>
#include <optional>
#include <string_view>
#include <type_traits>

#include "call.hpp"
#include "support/traits.hpp"

// Small questions about a `Value`.

namespace farrier::host {

template <class T>
const T* as(const Value& value) {
  return std::get_if<T>(&value.held);
}

inline bool isAbsent(const Value& value) { return as<std::monostate>(value) != nullptr; }

/// Absent if `value` is no record, or has none of that name.
inline const Value& memberOf(const Value& value, std::string_view name) {
  static const Value none;
  if (const auto* record = as<Record>(value)) {
    for (const Member& member : record->members) {
      if (member.name == name) return member.value;
    }
  }
  return none;
}

template <class T>
Array<T> owning(std::vector<T> items, std::optional<Shape> shape = {}) {
  const auto owner = std::make_shared<const std::vector<T>>(std::move(items));
  return {*owner, shape, owner};
}

/// Calls `use` if the value is an array of any type, and says whether it is.
bool withArray(const Value& value, const auto& use) {
  return std::visit(
      [&]<class T>(const T& held) {
        if constexpr (isA<T, Array>) use(held);
        return isA<T, Array>;
      },
      value.held);
}

inline bool isArray(const Value& value) {
  return withArray(value, [](const auto&) {});
}

inline std::optional<Shape> shapeOf(const Value& value) {
  std::optional<Shape> shape;
  withArray(value, [&](const auto& array) { shape = array.shape; });
  return shape;
}

/// Of an array, `Texts` or a list.
inline std::optional<std::size_t> lengthOf(const Value& value) {
  if (const auto* list = as<List>(value)) return list->size();
  if (const auto* texts = as<Texts>(value)) return texts->size();
  std::optional<std::size_t> length;
  withArray(value, [&](const auto& array) { length = array.items.size(); });
  return length;
}

template <class T>
double numberFrom(T item) {
  if constexpr (std::is_same_v<T, int>) {
    if (item == std::numeric_limits<int>::min()) return std::numeric_limits<double>::quiet_NaN();
  }
  return item;
}

}  // namespace farrier::host
