#include "options.hpp"

#include <algorithm>

#include "given.hpp"
#include "support/checks.hpp"
#include "support/wording.hpp"

namespace farrier::host {
namespace {

using Names = std::vector<std::string>;

bool isAmong(const std::string& name, const Names& names) {
  return std::ranges::find(names, name) != names.end();
}

const Names* choicesOf(const Type& type) {
  const auto found = schema().enums.find(type.name);
  return found == schema().enums.end() ? nullptr : &found->second;
}

/// Completes "It must be".
std::string ruleOf(const Type& type) {
  if (type.isNumber()) return type.isWhole() ? "a whole number" : "a number";
  if (type.name == "bool") return "true or false";
  if (type.name == "string" || type.name == "Message") return "text";
  if (type.name == "vector") return type.of[0].isNumber() ? "a list of numbers" : "a list";
  if (type.name == "map") return "labels by the name of their column";
  if (type.name == "Table") return "a data frame";
  if (type.name == "Prior") return "the name of a prior, or its name and parameters as named values";
  if (const Names* names = choicesOf(type))
    return names->size() > 1 ? "one of " + joined(*names, ", ") : inQuotes(names->front());
  Names parts;
  for (const Type& alternative : type.of) parts.push_back(ruleOf(alternative));
  if (type.name == "variant") return joined(parts, ", or ");
  if (type.name.ends_with("Analysis")) return "the result of an analysis";
  for (const Field& field : schema().structs.at(type.name)) parts.push_back(field.snakeName);
  return "the named values " + joined(parts, ", ");
}

/// Whether a variant's alternative is the value's own kind, with nothing converted.
bool isOfKind(const Type& type, const Given& given) {
  if (type.isNumber()) return given.number().has_value();
  if (type.name == "string") return given.text().has_value();
  if (const Names* names = choicesOf(type)) return given.text() && isAmong(*given.text(), *names);
  const auto fields = schema().structs.find(type.name);
  return fields != schema().structs.end() && !isAbsent(memberOf(given.value, fields->second[0].snakeName));
}

const Type& alternativeFor(const Type& variant, const Given& given) {
  for (const Type& type : variant.of) {
    if (isOfKind(type, given)) return type;
  }
  for (const Type& type : variant.of) {
    if (type.name == "string" && given.label()) return type;
  }
  for (const Type& type : variant.of) {
    if (type.name != "vector") continue;
    if (given.label() ? !type.of[0].isNumber() : lengthOf(given.value).has_value()) return type;
  }
  given.refuse(ruleOf(variant));
}

/// A negative code marks a missing label.
Value codesOfLabels(const Given& given) {
  std::vector<int> codes;
  withArray(checkedNumbers(given, {"double"}), [&](const auto& array) {
    codes.reserve(array.items.size());
    for (const auto item : array.items) {
      const double code = numberFrom(item);
      if (code >= 0) requireWhole(given, code, {"int"}, false);
      codes.push_back(code >= 0 ? static_cast<int>(code) : -1);
    }
  });
  return {owning(std::move(codes))};
}

Value namesOfColumns(const Given& table) {
  List names;
  for (const Value& column : *as<List>(memberOf(table.value, "columns")))
    names.push_back(memberOf(column, "name"));
  return checkedTexts({{std::move(names)}, table.path});
}

std::string pathOf(const Given& record, const std::string& member) {
  return record.path.empty() ? member : record.path + "." + member;
}

/// A struct's members as a language names them. Those of a member tagged `@flat` stand in its place, but for
/// any that a sibling supplies.
struct Layout {
  Layout(const std::string& name, const Names& hidden) : type(name) {
    Names taken = hidden;
    for (const Field& field : schema().structs.at(name)) {
      if (field.isFlat || isAmong(field.name, hidden)) continue;
      own.push_back(&field);
      taken.push_back(field.name);
    }
    for (const Field& field : schema().structs.at(name)) {
      if (!field.isFlat) continue;
      Names hides = taken;
      hides.insert(hides.end(), field.without.begin(), field.without.end());
      flat.emplace_back(field.type.name, hides).member = field.name;
      for (const Field* inner : flat.back().all()) taken.push_back(inner->name);
    }
  }

  std::vector<const Field*> all() const {
    std::vector<const Field*> fields = own;
    for (const Layout& inner : flat) std::ranges::copy(inner.all(), std::back_inserter(fields));
    return fields;
  }

  std::string type;
  /// Its name in the struct that holds it flat.
  std::string member;
  std::vector<const Field*> own;
  std::vector<Layout> flat;
};

void refuseUnknown(const Layout& layout, const Given& given) {
  Names known;
  for (const Field* field : layout.all()) known.push_back(field->snakeName);
  for (const auto& [name, value] : std::get<Record>(given.value.held).members) {
    if (isAmong(name, known)) continue;
    const std::string path = pathOf(given, name);
    if (isAmong(snakeCase(name), known))
      throw Error("unknown-option", phrase("{} is not an option. Use {}.", path, snakeCase(name)));
    throw Error("unknown-option",
                phrase("{} is not an option. The options are: {}.", path, joined(known, ", ")));
  }
}

class Checker {
 public:
  Value checked(const Type& type, const Given& given) const {
    if (type.name == "variant") return checked(alternativeFor(type, given), given);
    if (type.name == "vector") return list(type.of[0], given);
    if (type.name == "map") return pairs(type, given);
    if (type.name == "Model") return model(given);
    if (schema().structs.contains(type.name)) return record(type, given);
    return single(type, given);
  }

 private:
  Value single(const Type& type, const Given& given) const {
    if (type.name == "bool" && as<bool>(given.value)) return given.value;
    if (type.isNumber() && given.number()) {
      if (type.isWhole()) requireWhole(given, *given.number(), type, isInResult_);
      return {*given.number()};
    }
    if (choicesOf(type) ? isOfKind(type, given) : ruleOf(type) == "text" && given.label())
      return {*given.label()};
    given.refuse(ruleOf(type));
  }

  Value list(const Type& item, const Given& given) const {
    if (item.isNumber()) return checkedNumbers(given, item);
    if (item.name == "string") return checkedTexts(given);
    List made, items;
    for (const Given& one : given.items(made)) items.push_back(checked(item, one));
    return {std::move(items)};
  }

  Value pairs(const Type& type, const Given& given) const {
    List all;
    if (lengthOf(given.value) == 0U) return {all};
    if (!as<Record>(given.value)) given.refuse(ruleOf(type));
    for (const auto& [name, value] : as<Record>(given.value)->members)
      all.push_back({List{{name}, checked(type.of[1], {value, given.path})}});
    return {std::move(all)};
  }

  static Value model(const Given& given) {
    if (const auto* saved = as<SavedModel>(given.value)) return {saved->json};
    if (!given.text()) given.refuse("a model, or its text", "invalid-model");
    return {*given.text()};
  }

  Value record(const Type& type, const Given& given) const {
    const bool isMatrix = type.name == "Matrix" || type.name == "CorrelationBlock";
    if (isMatrix && (!as<Record>(given.value) || isTable(given.value))) return denseMatrix(given);
    if (type.name == "Prior" && given.text()) return {Record{{{"name", {*given.text()}}}}};
    // R writes no named values as an empty list.
    if (lengthOf(given.value) == 0U) return record(type, {{Record()}, given.path});
    if (!as<Record>(given.value)) given.refuse(ruleOf(type));
    const Layout layout(type.name, {});
    // These take part of something larger: any fit, or any language's column.
    if (type.name != "PosteriorMargins" && type.name != "TableColumn") refuseUnknown(layout, given);
    Checker inner = *this;
    inner.isInResult_ = isInResult_ || type.name.ends_with("Analysis");
    return inner.members(layout, given);
  }

  Value members(const Layout& layout, const Given& given) const {
    Record made;
    for (const Field* field : layout.own) {
      const Given member{memberOf(given.value, field->snakeName), pathOf(given, field->snakeName)};
      if (!isAbsent(member.value)) {
        const bool areCodes = field->name == "codes" && layout.type.ends_with("Column");
        made.members.push_back(
            {field->name, areCodes ? codesOfLabels(member) : checked(field->type, member)});
      } else if (field->isRequired) {
        throw Error("invalid-option", phrase("{} must be given.", optionNamed(member.path)));
      } else if (field->name == "names" || field->name == "matrixNames") {
        // A data frame names its own columns.
        const std::string matrix = field->name == "names" ? "x" : "matrix";
        const Given frame{memberOf(given.value, matrix), pathOf(given, matrix)};
        if (isTable(frame.value)) made.members.push_back({field->name, namesOfColumns(frame)});
      }
    }
    for (const Layout& inner : layout.flat) made.members.push_back({inner.member, members(inner, given)});
    return {std::move(made)};
  }

  /// No option is a negative whole number, but a result that is given back may hold one.
  bool isInResult_ = false;
};

}  // namespace

Value checkedOptions(const Type& type, const Value& options, std::string path) {
  return Checker().checked(type, {options, std::move(path)});
}

}  // namespace farrier::host
