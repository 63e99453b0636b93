#pragma once

#include <algorithm>
#include <boost/pfr.hpp>
#include <concepts>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "farrier/model.hpp"
#include "support/traits.hpp"

// Copies between the core's plain types and the values of any host language, by reflection. The host has
// checked their shapes against the schema.
//
//   an aggregate          a record with its members' names; one that is absent keeps its default
//   vector of numbers     the host's array of that type
//   any other vector      a list
//   map                   a list of pairs, on the way in only
//   optional              the value, or nothing
//   variant               the first alternative that fits the kind of the value
//   enum                  its name, from an overload of `namesOf(Enum)` beside the enum
//   Message               its text, and its parts under the same name with "Parts" added
//   Model                 the host's form of the saved JSON

namespace farrier::host {

enum class ValueKind : std::uint8_t { absent, boolean, number, text, list, record };

/// All that a language must supply. `readNumbers` and `numbers` are templates over double, float, int,
/// uint32_t and uint8_t.
template <class H>
concept Host = requires(const H::Value& from, H::Value& to, const std::string& text,
                        std::span<double> numbers, std::vector<std::string>& texts) {
  { H::kindOf(from) } -> std::same_as<ValueKind>;
  { H::isAbsent(from) } -> std::same_as<bool>;
  { H::toBoolean(from) } -> std::same_as<bool>;
  { H::toNumber(from) } -> std::same_as<double>;
  { H::toText(from) } -> std::same_as<std::string>;
  { H::toModelText(from) } -> std::same_as<std::string>;
  { H::length(from) } -> std::same_as<std::size_t>;
  to = H::item(from, 0);
  to = H::member(from, text);
  H::readNumbers(from, numbers);
  H::readTexts(from, texts);

  to = H::absent();
  to = H::boolean(true);
  to = H::number(0.0);
  to = H::text(text);
  to = H::model(text);
  to = H::numbers(std::span<const double>(numbers));
  to = H::list();
  to = H::record();
  H::append(to, from);
  H::set(to, text, from);
  // If not, results leave out the option `threads`.
  { H::hasThreads } -> std::convertible_to<bool>;
};

template <Host H>
class Convert {
  using Value = H::Value;

 public:
  template <class T>
  static void read(const Value& from, T& to) {
    if (H::isAbsent(from)) return;
    if constexpr (std::is_same_v<T, bool>) {
      to = H::toBoolean(from);
    } else if constexpr (std::is_same_v<T, std::string>) {
      to = H::toText(from);
    } else if constexpr (std::is_same_v<T, Model>) {
      to = readModel(H::toModelText(from));
    } else if constexpr (std::is_arithmetic_v<T>) {
      to = static_cast<T>(H::toNumber(from));
    } else if constexpr (std::is_enum_v<T>) {
      const auto names = namesOf(to);
      to = static_cast<T>(std::ranges::find(names, H::toText(from)) - names.begin());
    } else if constexpr (isA<T, std::optional>) {
      read(from, to.emplace());
    } else if constexpr (isA<T, std::variant>) {
      readVariant(from, to);
    } else if constexpr (isA<T, std::vector>) {
      readVector(from, to);
    } else if constexpr (isA<T, std::map>) {
      for (std::size_t i = 0; i < H::length(from); ++i)
        read(H::item(H::item(from, i), 1), to[H::toText(H::item(H::item(from, i), 0))]);
    } else {
      [&]<std::size_t... I>(std::index_sequence<I...>) {
        (readMember(from, boost::pfr::get_name<I, T>(), boost::pfr::get<I>(to)), ...);
      }(std::make_index_sequence<boost::pfr::tuple_size_v<T>>());
    }
  }

  /// Frees each list of numbers once it is copied, so that a large result is never held twice over.
  template <class T>
  static Value write(T& from) {
    if constexpr (std::is_same_v<T, bool>) {
      return H::boolean(from);
    } else if constexpr (std::is_same_v<T, std::string>) {
      return H::text(from);
    } else if constexpr (std::is_same_v<T, Model>) {
      return H::model(writeModel(from));
    } else if constexpr (std::is_arithmetic_v<T>) {
      return H::number(static_cast<double>(from));
    } else if constexpr (std::is_enum_v<T>) {
      return H::text(namesOf(from)[static_cast<std::size_t>(from)]);
    } else if constexpr (isA<T, std::optional>) {
      return from ? write(*from) : H::absent();
    } else if constexpr (isA<T, std::variant>) {
      return std::visit([](auto& alternative) { return write(alternative); }, from);
    } else if constexpr (isA<T, std::vector>) {
      return writeVector(from);
    } else {
      Value record = H::record();
      [&]<std::size_t... I>(std::index_sequence<I...>) {
        (writeMember(record, boost::pfr::get_name<I, T>(), boost::pfr::get<I>(from)), ...);
      }(std::make_index_sequence<boost::pfr::tuple_size_v<T>>());
      return record;
    }
  }

 private:
  template <class T>
  static constexpr bool isNumber = std::is_arithmetic_v<T> && !std::is_same_v<T, bool>;

  /// A member whose name is a keyword of C++ ends in an underscore.
  static std::string keyOf(std::string_view name) {
    return std::string(name.substr(0, name.find_last_not_of('_') + 1));
  }

  /// Records are told apart by their first members.
  template <class T>
  static bool fits(const Value& from) {
    const ValueKind kind = H::kindOf(from);
    if constexpr (std::is_arithmetic_v<T>) {
      return kind == (isNumber<T> ? ValueKind::number : ValueKind::boolean);
    } else if constexpr (std::is_enum_v<T> || std::is_same_v<T, std::string>) {
      return kind == ValueKind::text;
    } else if constexpr (isA<T, std::vector>) {
      return kind == ValueKind::list;
    } else {
      return kind == ValueKind::record && !H::isAbsent(H::member(from, keyOf(boost::pfr::get_name<0, T>())));
    }
  }

  template <class... Alternatives>
  static void readVariant(const Value& from, std::variant<Alternatives...>& to) {
    (void)((fits<Alternatives>(from) && (read(from, to.template emplace<Alternatives>()), true)) || ...);
  }

  template <class T>
  static void readVector(const Value& from, std::vector<T>& to) {
    if constexpr (std::is_same_v<T, std::string>) {
      H::readTexts(from, to);
    } else {
      to.resize(H::length(from));
      if constexpr (isNumber<T>) {
        H::readNumbers(from, std::span(to));
      } else {
        for (std::size_t i = 0; i < to.size(); ++i) {
          T item{};
          read(H::item(from, i), item);
          to[i] = std::move(item);
        }
      }
    }
  }

  template <class T>
  static Value writeVector(std::vector<T>& from) {
    if constexpr (isNumber<T>) {
      const std::vector<T> spent = std::move(from);
      return H::numbers(std::span(spent));
    } else {
      Value list = H::list();
      for (T& item : from) H::append(list, write(item));
      return list;
    }
  }

  template <class T>
  static void readMember(const Value& record, std::string_view name, T& to) {
    read(H::member(record, keyOf(name)), to);
  }

  static void readMember(const Value& record, std::string_view name, Message& to) {
    std::string text;
    std::vector<MessagePart> parts;
    readMember(record, name, text);
    readMember(record, std::string(name) + "Parts", parts);
    to = parts.empty() ? Message(std::move(text)) : Message(std::move(parts));
  }

  static void readMember(const Value& record, std::string_view name, std::optional<Message>& to) {
    if (!H::isAbsent(H::member(record, keyOf(name)))) readMember(record, name, to.emplace());
  }

  static void setIfPresent(Value& record, std::string_view name, const Value& value) {
    if (!H::isAbsent(value) && (H::hasThreads || name != "threads")) H::set(record, keyOf(name), value);
  }

  template <class T>
  static void writeMember(Value& record, std::string_view name, T& from) {
    setIfPresent(record, name, write(from));
  }

  static void writeMember(Value& record, std::string_view name, Message& from) {
    setIfPresent(record, name, H::text(from.text()));
    std::vector<MessagePart> parts = from.parts();
    if (!parts.empty()) writeMember(record, std::string(name) + "Parts", parts);
  }

  static void writeMember(Value& record, std::string_view name, std::optional<Message>& from) {
    if (from) writeMember(record, name, *from);
  }
};

}  // namespace farrier::host
