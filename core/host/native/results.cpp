#include "results.hpp"

#include <algorithm>
#include <map>

#include "values.hpp"

namespace farrier::host {
namespace {

Value* findMember(Value& record, std::string_view name) {
  std::vector<Member>& members = std::get<Record>(record.held).members;
  const auto found = std::ranges::find(members, name, &Member::name);
  return found == members.end() ? nullptr : &found->value;
}

const Value& atPath(const Value& record, std::string_view path) {
  const std::size_t dot = path.find('.');
  const Value& first = memberOf(record, path.substr(0, dot));
  return dot == std::string_view::npos ? first : atPath(first, path.substr(dot + 1));
}

Value shaped(const Value& matrix) {
  Doubles values = *as<Doubles>(memberOf(matrix, "values"));
  const auto size = [&](const char* name) {
    return static_cast<std::size_t>(*as<double>(memberOf(matrix, name)));
  };
  values.shape = Shape{size("rows"), size("columns")};
  return {std::move(values)};
}

class Presenter {
 public:
  Value whole(const Type& type, Value result) {
    Value shown = present(type, std::move(result));
    if (!as<Record>(shown)) return shown;
    // A summary is plain text, but those of its sentences that name options are also messages elsewhere.
    if (Value* summary = findMember(shown, "summary"); summary && as<Texts>(*summary)) {
      for (std::string& sentence : std::get<Texts>(summary->held)) {
        if (respellings_.contains(sentence)) sentence = respellings_[sentence];
      }
    }
    for (const Field& outer : schema().structs.at(type.name)) {
      Value* inner = findMember(shown, outer.snakeName);
      if (!inner || !as<Record>(*inner)) continue;
      for (const Field& field : schema().structs.at(as<Record>(*inner)->type)) {
        if (field.orElse.empty() || findMember(*inner, field.snakeName)) continue;
        std::get<Record>(inner->held).members.push_back({field.snakeName, atPath(shown, field.orElse)});
      }
    }
    return shown;
  }

 private:
  Value present(const Type& type, Value value) {
    if (type.name == "variant") {
      const Type& held = alternativeHeld(type, value);
      return present(held, std::move(value));
    }
    if (auto* items = std::get_if<List>(&value.held)) return list(type.of[0], std::move(*items));
    if (!as<Record>(value)) return value;
    const bool isDense = type.name == "Matrix" && isAbsent(memberOf(value, "columnStarts"));
    if (isDense) {
      Value matrix = shaped(value);
      const Doubles& values = *as<Doubles>(matrix);
      if (values.items.size() == values.shape->rows * values.shape->columns) return matrix;
    }
    return record(type, value);
  }

  static const Type& alternativeHeld(const Type& variant, const Value& value) {
    for (const Type& type : variant.of) {
      const auto fields = schema().structs.find(type.name);
      if (fields != schema().structs.end() && !isAbsent(memberOf(value, fields->second[0].name))) return type;
      if (type.name == "vector" && as<List>(value)) return type;
    }
    // Anything else is passed on as it is.
    return variant.of[0];
  }

  Value list(const Type& item, List items) {
    if (item.name == "string" || schema().enums.contains(item.name)) {
      Texts texts;
      for (Value& text : items) texts.push_back(std::move(std::get<std::string>(text.held)));
      return {std::move(texts)};
    }
    for (Value& one : items) one = present(item, std::move(one));
    return {std::move(items)};
  }

  Value record(const Type& type, Value& written) {
    Record shown{.type = type.name};
    for (const Field& field : schema().structs.at(type.name)) {
      Value* member = findMember(written, field.name);
      if (!member) continue;
      if (const auto* parts = as<List>(memberOf(written, field.name + "Parts"))) *member = {sentence(*parts)};
      shown.members.push_back({field.snakeName, present(field.type, std::move(*member))});
    }
    return {std::move(shown)};
  }

  std::string sentence(const List& written) {
    std::vector<MessagePart> parts;
    for (const Value& part : written) {
      const bool isOption = *as<std::string>(memberOf(part, "kind")) == "option";
      parts.push_back(
          {isOption ? PartKind::option : PartKind::text, *as<std::string>(memberOf(part, "text"))});
    }
    const Message message(std::move(parts));
    return respellings_[message.text()] = respelt(message).text();
  }

  std::map<std::string, std::string> respellings_;
};

}  // namespace

Value presented(const Type& type, Value result) { return Presenter().whole(type, std::move(result)); }

}  // namespace farrier::host
