#include "schema.hpp"

#include <iterator>
#include <nlohmann/json.hpp>

namespace farrier::host {
namespace {

using Json = nlohmann::json;

// The build writes schema.inc: the bytes of core/schema.json, each followed by a comma. The linter has no
// build.
constexpr unsigned char schemaText[] = {
#ifndef __clang_analyzer__
#include "schema.inc"
#endif
    ' '};

class SchemaReader {
 public:
  Schema read() {
    const Json all = Json::parse(std::begin(schemaText), std::end(schemaText));
    for (const Json& declared : all["types"]) {
      if (declared["kind"] == "alias") aliases_[declared["name"]] = declared["type"];
    }
    Schema schema;
    for (const Json& declared : all["types"]) {
      if (declared["kind"] == "enum") declared["names"].get_to(schema.enums[declared["name"]]);
      if (declared["kind"] == "struct") schema.structs[declared["name"]] = fieldsOf(declared["members"]);
    }
    for (const Json& function : all["functions"]) {
      const std::string name = function["name"];
      schema.functions[snakeCase(name)] = {name, typeOf(function["options"]), typeOf(function["result"])};
    }
    return schema;
  }

 private:
  const Json& withoutAlias(const Json& type) const {
    const auto alias = aliases_.find(type["name"]);
    return alias == aliases_.end() ? type : withoutAlias(alias->second);
  }

  Type typeOf(const Json& declared) const {
    const Json& plain = withoutAlias(declared);
    if (plain["name"] == "optional") return typeOf(plain["of"][0]);
    Type type{plain["name"]};
    for (const Json& argument : plain["of"]) type.of.push_back(typeOf(argument));
    return type;
  }

  std::vector<Field> fieldsOf(const Json& members) const {
    std::vector<Field> fields;
    for (const Json& member : members) {
      const std::string name = member["name"];
      const Json& tags = member["tags"];
      // JavaScript alone has no use for `threads`.
      if (tags.contains("native") && name != "threads") continue;
      const bool hasDefault =
          member.contains("initializer") || withoutAlias(member["type"])["name"] == "optional";
      Field field{.name = name,
                  .snakeName = snakeCase(name),
                  .type = typeOf(member["type"]),
                  .isRequired = tags.contains("required") || !hasDefault,
                  .isFlat = tags.contains("flat"),
                  .without = {""},
                  .orElse = snakeCase(tags.value("orElse", ""))};
      for (const char letter : tags.value("without", "")) {
        if (letter == ' ') {
          field.without.emplace_back();
        } else {
          field.without.back() += letter;
        }
      }
      fields.push_back(std::move(field));
    }
    return fields;
  }

  std::map<std::string, Json> aliases_;
};

}  // namespace

const Schema& schema() {
  static const Schema read = SchemaReader().read();
  return read;
}

std::string snakeCase(std::string_view name) {
  std::string snake;
  for (const char letter : name) {
    const bool isCapital = letter >= 'A' && letter <= 'Z';
    if (isCapital) snake += '_';
    snake += isCapital ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return snake;
}

Message respelt(const Message& message) {
  std::vector<MessagePart> parts = message.parts();
  for (MessagePart& part : parts) {
    if (part.kind == PartKind::option) part.text = snakeCase(part.text);
  }
  return parts.empty() ? message : Message(std::move(parts));
}

}  // namespace farrier::host
