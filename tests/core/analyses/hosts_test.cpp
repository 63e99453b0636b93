#include <doctest/doctest.h>

#include <chrono>
#include <cmath>
#include <fstream>
#include <iterator>
#include <nlohmann/json.hpp>
#include <random>
#include <regex>

#include "native/schema.hpp"
#include "native/values.hpp"

// The entry that Python and R share, on the cases that tests/hosts/README.md describes.

namespace farrier::host {
namespace {

using Case = nlohmann::json;

std::string sharedFile(const std::string& name) {
  std::ifstream file("../hosts/" + name);
  return {std::istreambuf_iterator<char>(file), {}};
}

Value valueOf(const Case& json) {
  if (json.is_array()) {
    List items;
    for (const Case& item : json) items.push_back(valueOf(item));
    return {items};
  }
  if (json.is_object()) {
    Record record;
    for (const auto& [name, item] : json.items()) record.members.push_back({name, valueOf(item)});
    return {record};
  }
  if (json.is_string()) return {json.get<std::string>()};
  if (json.is_boolean()) return {json.get<bool>()};
  return json.is_null() ? Value() : Value{json.get<double>()};
}

int daysOf(const std::string& date) {
  using namespace std::chrono;
  const sys_days days = year(std::stoi(date)) / std::stoi(date.substr(5)) / std::stoi(date.substr(8));
  return static_cast<int>(days.time_since_epoch().count());
}

Case tableOf(const Case& given) {
  Case table{{"rows", given[0]["cells"].size()}};
  for (const Case& column : given) {
    const std::string type = column["type"];
    Case made{{"name", column["name"]}, {"type", type == "boolean" ? "text" : type}};
    for (const Case& cell : column["cells"]) {
      if (type == "number") made["values"].push_back(cell);
      if (type == "date") made["values"].push_back(cell.is_null() ? cell : Case(daysOf(cell)));
      if (type == "number") continue;
      made["codes"].push_back(cell.is_null() ? -1 : static_cast<int>(made["labels"].size()));
      if (!cell.is_null()) made["labels"].push_back(cell);
    }
    table["columns"].push_back(made);
  }
  return table;
}

Value resultOf(const Case& given) {
  Case options = given["options"];
  if (given.contains("table"))
    options["table"] = tableOf(Case::parse(sharedFile("tables.json"))[given["table"]]);
  if (given.contains("model")) options["model"] = sharedFile(given["model"]);
  Value result = call(given["function"].get<std::string>(), valueOf(options));
  if (!given.contains("then")) return result;
  Value next = valueOf(given["then"]["options"]);
  std::get<Record>(next.held).members.push_back({"analysis", result});
  return call(given["then"]["function"].get<std::string>(), next);
}

/// `name` of each record in a list.
Texts eachText(const Value& records, const char* name) {
  Texts texts;
  if (isAbsent(records)) return texts;
  for (const Value& record : *as<List>(records)) texts.push_back(*as<std::string>(memberOf(record, name)));
  return texts;
}

Case cellsOf(const Value& value) {
  if (const auto* number = as<double>(value)) return Case::array({*number});
  if (const auto* text = as<std::string>(value)) return Case::array({*text});
  if (const auto* texts = as<Texts>(value)) return *texts;
  if (const auto* array = as<Doubles>(value)) return std::vector(array->items.begin(), array->items.end());
  if (as<List>(value)) return eachText(value, "name");
  if (*as<std::string>(memberOf(value, "type")) == "number") return cellsOf(memberOf(value, "values"));
  Texts cells;
  for (const int code : as<Integers>(memberOf(value, "codes"))->items)
    cells.push_back(as<Texts>(memberOf(value, "labels"))->at(code));
  return cells;
}

Case cellsAt(const Value& value, const std::string& path) {
  const std::size_t dot = path.find('.');
  if (const auto* columns = as<List>(value)) {
    const Texts names = eachText(value, "name");
    return cellsOf(columns->at(std::ranges::find(names, path) - names.begin()));
  }
  const Value& member = memberOf(value, path.substr(0, dot));
  return dot == std::string::npos ? cellsOf(member) : cellsAt(member, path.substr(dot + 1));
}

void checkResult(const Case& given) {
  const Value result = resultOf(given);
  for (const std::string sentence : given["sentences"]) {
    const auto isSaid = [&](const std::string& said) {
      static const std::regex number("[0-9]+([.,][0-9]+)*");
      return sentence == (given.contains("sampled") ? std::regex_replace(said, number, "#") : said);
    };
    CHECK_MESSAGE(std::ranges::any_of(*as<Texts>(memberOf(result, "summary")), isSaid), sentence);
  }
  CHECK(eachText(memberOf(result, "warnings"), "code") == given["warnings"].get<Texts>());
  for (const Case& value : given["values"]) {
    Case found = cellsAt(result, value["at"]);
    for (std::size_t k = 0; k < found.size(); ++k) {
      const Case& expected = value["is"].at(k);
      if (!found[k].is_number()) continue;
      const double number = found[k];
      if (expected.is_null() ? std::isnan(number)
                             : std::abs(number - expected.get<double>()) <= value["within"])
        found[k] = expected;
    }
    CHECK_MESSAGE(found.dump() == value["is"].dump(), value["at"].dump());
  }
}

Error errorOf(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    return error;
  }
  return {"none", ""};
}

TEST_CASE("the native entry passes the cases that all hosts share") {
  for (const Case& given : Case::parse(sharedFile("cases.json"))) {
    INFO(given["name"].dump());
    if (!given.contains("error")) {
      checkResult(given);
      continue;
    }
    const Error error = errorOf([&] { resultOf(given); });
    CHECK(error.code() == given["error"]["code"].get<std::string>());
    CHECK(error.message().text().find(given["error"]["option"].get<std::string>()) != std::string::npos);
  }
}

TEST_CASE("the native entry reads a matrix by row or by column, and an array of one as a single value") {
  const std::vector<double> byRow{1, 2, 3, 4, 5, 6}, byColumn{1, 3, 5, 2, 4, 6}, one{2};
  const std::vector<int> withGap{1, 3, 5, 2, std::numeric_limits<int>::min(), 6};
  for (const Value& x : {Value{Doubles{byRow, Shape{3, 2, true}}}, Value{Doubles{byColumn, Shape{3, 2}}},
                         Value{Integers{withGap, Shape{3, 2}}}})
    CHECK(cellsAt(call("fill_medians", {Record{{{"x", x}}}}), "x") == Case(byColumn));
  const Value made =
      call("simulate_regression", {Record{{{"n", {Doubles{one}}}, {"family", {Texts{"poisson"}}}}}});
  CHECK(cellsAt(made, "y").size() == 2);
  CHECK(cellsAt(made, "settings.family")[0] == "poisson");
}

TEST_CASE("the native entry names an option that is unknown, missing or misshapen") {
  const auto said = [](const char* function, const char* options) {
    return errorOf([&] { call(function, valueOf(Case::parse(options))); }).message().text();
  };
  CHECK(said("simulate_sinc", R"({"nTest": 3})") == "nTest is not an option. Use n_test.");
  CHECK(said("shrink", R"({"y": [1]})") == "tau must be given.");
  CHECK(said("shrink", R"({"y": [1], "tau": 1, "prior": {"df": "a"}})") ==
        "prior.df must be a number; received \"a\".");
  CHECK(said("fill_medians", R"({"x": [[1, 2], [3]]})") ==
        "x[1] must be as long as the first row (2); received a list of 1.");
}

TEST_CASE("options of random shapes give a result or an error in every function") {
  const Case shapes =
      Case::parse(R"([null, true, 0, 2, -1, 0.5, "a", [], [1, 2, 3], ["a", "b"], [[1, 2], [3, 5]],
    [[]], {}, {"name": 1}, {"rows": 3, "columns": 3, "values": [1]}, {"rows": 2, "columns": [{"name": "a"}, 3]},
    {"rows": 2, "columns": 1, "values": [1], "column_starts": [0, 9], "row_indices": [7]}])");
  const OnProgress stop = [](const Progress&) -> bool { throw Error("accepted", ""); };
  std::mt19937 random(1);
  for (const auto& [name, signature] : schema().functions) {
    const std::vector<Field>& fields = schema().structs.at(signature.options.name);
    for (int round = 0; round < 100; ++round) {
      Case options = Case::object();
      for (const Field& field : fields) {
        if (field.isRequired || random() % fields.size() < 2)
          options[field.snakeName] = shapes[random() % shapes.size()];
      }
      INFO(name, " ", options.dump());
      CHECK_NOTHROW(errorOf([&, function = name] { call(function, valueOf(options), stop); }));
    }
  }
}

}  // namespace
}  // namespace farrier::host
