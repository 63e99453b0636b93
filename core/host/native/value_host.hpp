#pragma once

#include <algorithm>
#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

#include "convert.hpp"
#include "values.hpp"

namespace farrier::host {

/// What `Convert` needs. It reads only what `checkedOptions` has made.
struct ValueHost {
  using Value = host::Value;
  static constexpr bool hasThreads = true;

  static ValueKind kindOf(const Value& from) {
    using enum ValueKind;
    if (lengthOf(from)) return list;
    if (as<Record>(from)) return record;
    return isAbsent(from) ? absent : as<bool>(from) ? boolean : as<double>(from) ? number : text;
  }
  static bool isAbsent(const Value& from) { return host::isAbsent(from); }
  static bool toBoolean(const Value& from) { return std::get<bool>(from.held); }
  static double toNumber(const Value& from) { return std::get<double>(from.held); }
  static std::string toText(const Value& from) { return std::get<std::string>(from.held); }
  static std::string toModelText(const Value& from) { return toText(from); }
  static std::size_t length(const Value& from) {
    const auto* list = as<List>(from);
    if (list && !list->empty() && isArray(list->front()) && shapeOf(list->front()))
      return list->size() * *lengthOf(list->front());
    return lengthOf(from).value();
  }
  static const Value& item(const Value& from, std::size_t index) { return std::get<List>(from.held)[index]; }
  static const Value& member(const Value& from, const std::string& key) { return memberOf(from, key); }
  static void readTexts(const Value& from, std::vector<std::string>& to) { to = std::get<Texts>(from.held); }

  /// `from` is an array, or the columns of a matrix as a list of arrays that each have a shape.
  template <class T>
  static void readNumbers(const Value& from, std::span<T> to) {
    if (withArray(from, [&](const auto& array) { copyByColumn(array, to); })) return;
    for (const Value& column : std::get<List>(from.held)) {
      readNumbers(column, to);
      to = to.subspan(*lengthOf(column));
    }
  }

  static Value absent() { return {}; }
  static Value boolean(bool value) { return {value}; }
  static Value number(double value) { return {value}; }
  static Value text(const std::string& value) { return {value}; }
  static Value model(const std::string& json) { return {SavedModel{json}}; }
  static Value list() { return {List()}; }
  static Value record() { return {Record()}; }
  static void append(Value& list, Value item) { std::get<List>(list.held).push_back(std::move(item)); }
  static void set(Value& record, const std::string& key, const Value& value) {
    std::get<Record>(record.held).members.push_back({key, value});
  }

  /// `noLabel` becomes -1.
  template <class T>
  static Value numbers(std::span<const T> values) {
    using Whole = std::conditional_t<sizeof(T) == 1, T, int>;
    using Item = std::conditional_t<std::is_floating_point_v<T>, double, Whole>;
    return {owning(std::vector<Item>(values.begin(), values.end()))};
  }

 private:
  template <class To, class From>
  static To converted(From item) {
    if constexpr (std::is_floating_point_v<To> && std::is_same_v<From, int>) {
      return static_cast<To>(numberFrom(item));
    } else {
      return static_cast<To>(item);
    }
  }

  template <class From, class To>
  static void copyByColumn(const Array<From>& from, std::span<To> to) {
    if (!from.shape || !from.shape->isRowMajor) {
      std::ranges::transform(from.items, to.begin(), converted<To, From>);
      return;
    }
    // A band of rows stays in the cache while each of its columns is written.
    constexpr std::size_t band = 256;
    const std::size_t rows = from.shape->rows, columns = from.shape->columns;
    for (std::size_t first = 0; first < rows; first += band) {
      for (std::size_t j = 0; j < columns; ++j) {
        for (std::size_t i = first; i < std::min(rows, first + band); ++i)
          to[j * rows + i] = converted<To>(from.items[i * columns + j]);
      }
    }
  }
};

/// Most of the time to copy a large matrix goes on faulting in its pages, so this asks for large ones, as
/// NumPy does.
template <>
template <>
inline void Convert<ValueHost>::readVector(const Value& from, std::vector<double>& to) {
  const std::size_t length = ValueHost::length(from);
  to.reserve(length);
#ifdef __linux__
  constexpr std::size_t largePage = 2 << 20;
  void* start = to.data();
  std::size_t bytes = length * sizeof(double);
  if (std::align(largePage, largePage, start, bytes)) madvise(start, bytes, MADV_HUGEPAGE);
#endif
  to.resize(length);
  ValueHost::readNumbers(from, std::span(to));
}

/// A native host can take a result's own memory, where another must copy it.
template <>
template <>
inline Value Convert<ValueHost>::writeVector(std::vector<double>& from) {
  return {owning(std::move(from))};
}

}  // namespace farrier::host
