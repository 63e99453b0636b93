#include <algorithm>
#include <climits>
#include <nlohmann/json.hpp>

#include "model/base64.hpp"
#include "model/damage.hpp"
#include "model/format.hpp"
#include "support/traits.hpp"

namespace farrier {
namespace {

using Json = nlohmann::json;
using Bytes = std::vector<std::uint8_t>;

/// Takes the value's storage.
template <class T>
Json toJson(T& value) {
  if constexpr (std::is_same_v<T, double>) {
    // Adding 0 turns -0 into 0, as JavaScript's JSON would.
    return value + 0.0;
  } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
    return std::move(value);
  } else if constexpr (std::is_enum_v<T>) {
    return namesOf(value)[static_cast<int>(value)];
  } else if constexpr (std::is_same_v<T, Bytes>) {
    return toBase64(value);
  } else if constexpr (isA<T, std::optional>) {
    return value ? toJson(*value) : Json();
  } else if constexpr (isA<T, std::vector>) {
    Json list = Json::array();
    for (auto& entry : value) list.push_back(toJson(entry));
    return list;
  } else {
    Json object = Json::object();
    eachMember(value, [&](const char* key, auto& member) {
      if (Json json = toJson(member); !json.is_null()) object[key] = std::move(json);
    });
    return object;
  }
}

bool isWhole(const Json& json) {
  const double value = json.is_number() ? json.get<double>() : -1;
  return value >= 0 && value <= INT_MAX && value == std::floor(value);
}

const std::string& textOf(const Json& json, const std::string& path) {
  if (!json.is_string()) refuseDamaged(path, "text");
  return json.get_ref<const std::string&>();
}

int placeAmong(std::span<const char* const> names, const std::string& name, const std::string& path) {
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<int>(found - names.begin());
  std::string list;
  for (const char* known : names) list.append(list.empty() ? "" : ", ").append(known);
  refuseDamaged(path, "one of " + list);
}

template <class T>
void fromJson(const Json& json, T& value, const std::string& path) {
  if constexpr (std::is_same_v<T, bool>) {
    if (!json.is_boolean()) refuseDamaged(path, "true or false");
    value = json.get<bool>();
  } else if constexpr (std::is_arithmetic_v<T>) {
    if (!json.is_number()) refuseDamaged(path, "a number");
    if (std::is_integral_v<T> && !isWhole(json)) refuseDamaged(path, "a whole number from 0 to 2147483647");
    value = static_cast<T>(json.get<double>());
  } else if constexpr (std::is_same_v<T, std::string>) {
    value = textOf(json, path);
  } else if constexpr (std::is_enum_v<T>) {
    value = static_cast<T>(placeAmong(namesOf(value), textOf(json, path), path));
  } else if constexpr (std::is_same_v<T, Bytes>) {
    std::optional<Bytes> bytes = fromBase64(textOf(json, path));
    if (!bytes) refuseDamaged(path, "base64");
    value = std::move(*bytes);
  } else if constexpr (isA<T, std::optional>) {
    fromJson(json, value.emplace(), path);
  } else if constexpr (isA<T, std::vector>) {
    if (!json.is_array()) refuseDamaged(path, "a list");
    const std::string entryPath = "each of " + path;
    for (const Json& entry : json) fromJson(entry, value.emplace_back(), entryPath);
  } else {
    if (!json.is_object()) refuseDamaged(path, "an object");
    eachMember(value, [&]<class Member>(const char* key, Member& member) {
      const std::string memberPath = path.empty() ? key : path + '.' + key;
      if (const auto found = json.find(key); found != json.end()) {
        fromJson(*found, member, memberPath);
      } else if (!isA<Member, std::optional>) {
        refuseDamaged(memberPath, "present");
      }
    });
  }
}

void requireKnownFormat(const Json& json) {
  if (json.is_discarded()) {
    throw Error("invalid-model",
                "This is not a whole farrier model: it is not valid JSON. It may have been cut short.");
  }
  const auto format = json.find("format");
  const auto version = json.find("version");
  if (format == json.end() || !format->is_string() || textOf(*format, "format") != formatName ||
      version == json.end() || !isWhole(*version) || version->get<double>() < 1) {
    throw Error("invalid-model",
                R"(This is not a farrier model. Give the "model" of a fit, or a file saved from it.)");
  }
  if (version->get<double>() <= formatVersion) return;
  throw Error("invalid-model",
              phrase("The model is in format {}, and this farrier reads up to format {}. Update farrier.",
                     version->get<double>(), formatVersion));
}

}  // namespace

std::string writeModel(const Model& model) {
  // A wide model has tens of megabytes of draws, so no more copies of them are kept than must be.
  const Json members = [&] {
    Model spent = model;
    return toJson(spent);
  }();
  std::string text = members.dump(-1, ' ', false, Json::error_handler_t::replace);
  // The library sorts its keys, and these two belong where a person who opens the file will see them.
  text.insert(
      1, std::string(R"("format":")") + formatName + R"(","version":)" + std::to_string(formatVersion) + ',');
  return text;
}

Model readModel(std::string_view json) {
  const Json parsed = Json::parse(json, nullptr, false);
  requireKnownFormat(parsed);
  Model model;
  fromJson(parsed, model, "");
  placeAmong(modelKinds, model.kind, "kind");
  checkModel(model);
  return model;
}

}  // namespace farrier
