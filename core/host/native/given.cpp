#include "given.hpp"

#include <algorithm>
#include <cmath>

#include "support/checks.hpp"
#include "support/wording.hpp"

namespace farrier::host {
namespace {

constexpr double noNumber = std::numeric_limits<double>::quiet_NaN();

std::string described(const Given& given) {
  const Value& value = given.value;
  if (const auto shape = shapeOf(value))
    return worded("a matrix of {} by {}", grouped(shape->rows), grouped(shape->columns));
  if (const auto number = given.number()) return show(*number, 15);
  if (const auto text = given.text()) return inQuotes(*text);
  if (const auto length = lengthOf(value)) return "a list of " + grouped(*length);
  if (as<bool>(value)) return *given.label();
  if (as<SavedModel>(value)) return "a model";
  if (isTable(value)) return "a table";
  return isAbsent(value) ? "nothing" : "named values";
}

std::vector<double> numbersOfList(const Given& given) {
  std::vector<double> numbers;
  List made;
  for (const Given& item : given.items(made)) {
    const auto* flag = as<bool>(item.value);
    if (!flag && !item.number() && !isAbsent(item.value)) item.refuse("a number", "invalid-data");
    numbers.push_back(flag ? *flag : item.number().value_or(noNumber));
  }
  return numbers;
}

Value matrixRecord(const Given& given, std::size_t rows, std::size_t columns, Value values) {
  constexpr std::size_t most = std::numeric_limits<int>::max();
  if (rows > most || columns > most) given.refuse("smaller", "too-large");
  return {Record{{{"rows", {static_cast<double>(rows)}},
                  {"columns", {static_cast<double>(columns)}},
                  {"values", std::move(values)}}}};
}

Value matrixOfRows(const Given& given) {
  std::vector<double> values;
  std::size_t columns = 0;
  List made;
  const std::vector<Given> rows = given.items(made);
  for (const Given& row : rows) {
    if (!lengthOf(row.value)) row.refuse("a row of numbers", "invalid-data");
    if (&row == rows.data()) columns = *lengthOf(row.value);
    if (lengthOf(row.value) != columns)
      row.refuse(worded("as long as the first row ({})", grouped(columns)), "invalid-data");
    withArray(checkedNumbers(row, {"double"}), [&](const auto& array) {
      for (const auto item : array.items) values.push_back(numberFrom(item));
    });
  }
  const Shape shape{rows.size(), columns, true};
  return matrixRecord(given, shape.rows, columns, {owning(std::move(values), shape)});
}

/// A column of booleans comes as labels, and counts as 0 and 1.
Value numbersOfColumn(const Given& table, const Value& column) {
  const Given name{memberOf(column, "name"), table.path};
  const std::string type = Given{memberOf(column, "type"), table.path}.text().value_or("number");
  if (type != "text") return checkedNumbers({memberOf(column, "values"), table.path}, {"double"});
  if (std::get<Texts>(checkedTexts({memberOf(column, "labels"), table.path}).held) !=
      Texts{"false", "true"}) {
    throw Error("invalid-data", phrase("{} must hold only numbers, but its column {} holds labels.",
                                       optionNamed(table.path), inQuotes(name.label().value_or(""))));
  }
  std::vector<double> numbers;
  withArray(checkedNumbers({memberOf(column, "codes"), table.path}, {"double"}), [&](const auto& codes) {
    for (const auto code : codes.items) numbers.push_back(code < 0 ? noNumber : code);
  });
  return {owning(std::move(numbers))};
}

Value matrixOfColumns(const Given& table) {
  List columns;
  std::size_t rows = 0;
  for (const Value& column : *as<List>(memberOf(table.value, "columns"))) {
    const Value numbers = numbersOfColumn(table, column);
    if (columns.empty()) rows = *lengthOf(numbers);
    if (lengthOf(numbers) != rows) table.refuse("a table whose columns are of one length", "invalid-data");
    withArray(numbers, [&](auto array) {
      array.shape = Shape{rows, 1};
      columns.push_back({std::move(array)});
    });
  }
  const std::size_t count = columns.size();
  return matrixRecord(table, rows, count, {std::move(columns)});
}

}  // namespace

void Given::refuse(const std::string& rule, const char* code) const {
  refuseThat(path.empty() ? Message("The options") : optionNamed(path), rule, described(*this), code);
}

std::optional<double> Given::number() const {
  if (const auto* single = as<double>(value)) return *single;
  std::optional<double> only;
  withArray(value, [&](const auto& array) {
    if (array.items.size() == 1) only = numberFrom(array.items[0]);
  });
  return only;
}

std::optional<std::string> Given::text() const {
  if (const auto* single = as<std::string>(value)) return *single;
  const auto* texts = as<Texts>(value);
  return texts && texts->size() == 1 ? std::optional(texts->front()) : std::nullopt;
}

std::optional<std::string> Given::label() const {
  if (const auto* flag = as<bool>(value)) return *flag ? "true" : "false";
  const std::optional<double> single = number();
  return single && std::isfinite(*single) ? exactly(*single) : text();
}

std::vector<Given> Given::items(List& made) const {
  if (!lengthOf(value) || shapeOf(value)) return {*this};
  if (const auto* texts = as<Texts>(value)) {
    for (const std::string& item : *texts) made.push_back({item});
  }
  withArray(value, [&](const auto& array) {
    for (const auto item : array.items) made.push_back({numberFrom(item)});
  });
  std::vector<Given> all;
  for (const Value& item : as<List>(value) ? *as<List>(value) : made)
    all.push_back({item, path + "[" + std::to_string(all.size()) + "]"});
  return all;
}

void requireWhole(const Given& given, double number, const Type& type, bool mayBeNegative) {
  const double highest = type.name == "int" ? INT32_MAX : type.name == "uint32_t" ? UINT32_MAX : UINT8_MAX;
  const double lowest = mayBeNegative && type.name == "int" ? -highest : 0;
  if (number >= lowest && number <= highest && number == std::floor(number)) return;
  Given{{number}, given.path}.refuse(
      worded("a whole number from {} to {}", exactly(lowest), exactly(highest)));
}

Value checkedNumbers(const Given& given, const Type& item) {
  const std::optional<Shape> shape = shapeOf(given.value);
  const bool isList = lengthOf(given.value) || given.number();
  if (!isList || (shape && shape->rows != 1 && shape->columns != 1))
    given.refuse("a list of numbers", "invalid-data");
  Value numbers;
  const bool wasArray = withArray(given.value, [&](auto array) {
    array.shape.reset();
    numbers = {std::move(array)};
  });
  if (!wasArray) numbers = {owning(numbersOfList(given))};
  if (item.isWhole() && !as<Bytes>(numbers)) {
    withArray(numbers, [&](const auto& array) {
      for (const auto number : array.items) requireWhole(given, numberFrom(number), item, true);
    });
  }
  return numbers;
}

Value checkedTexts(const Given& given) {
  if (as<Texts>(given.value)) return given.value;
  if (!lengthOf(given.value) && !given.label()) given.refuse("a list of text");
  Texts texts;
  List made;
  for (const Given& item : given.items(made)) {
    if (!item.label()) item.refuse("text or a finite number", "invalid-data");
    texts.push_back(*item.label());
  }
  return {std::move(texts)};
}

Value denseMatrix(const Given& given) {
  if (isTable(given.value)) return matrixOfColumns(given);
  if (const std::optional<Shape> shape = shapeOf(given.value)) {
    if (shape->rows * shape->columns != lengthOf(given.value))
      given.refuse("a matrix with one value for each cell", "invalid-data");
    return matrixRecord(given, shape->rows, shape->columns, given.value);
  }
  if (!lengthOf(given.value)) given.refuse("a matrix", "invalid-data");
  const auto* list = as<List>(given.value);
  if (list && !list->empty() && lengthOf(list->front())) return matrixOfRows(given);
  return matrixRecord(given, *lengthOf(given.value), 1, checkedNumbers(given, {"double"}));
}

}  // namespace farrier::host
