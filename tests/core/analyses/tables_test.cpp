#include <doctest/doctest.h>

#include <cmath>
#include <fstream>
#include <iterator>

#include "analyses/json_host.hpp"
#include "farrier/analyse_means.hpp"
#include "farrier/analyse_regression.hpp"
#include "farrier/predict_table.hpp"
#include "support/fixture.hpp"
#include "support/wording.hpp"
#include "tables/cells.hpp"
#include "tables/text.hpp"
#include "terms/coding.hpp"

namespace farrier::testing {
namespace {

using Texts = std::vector<std::string>;

Table tableFrom(const std::string& file, const Texts& names, const std::string& text) {
  const std::vector<Row> rows = readFixture(file);
  Table table{static_cast<int>(rows.size())};
  for (const std::string& name : names) {
    Texts cells;
    for (const Row& row : rows) cells.push_back(row.at(name));
    table.columns.push_back(name == text ? textColumn(name, cells)
                                         : numberColumn(name, numericColumn(rows, name)));
  }
  return table;
}

Texts namesIn(const ResultTable& table) {
  Texts names;
  for (const ResultColumn& column : table) names.push_back(column.name);
  return names;
}

Json jsonAt(const std::string& path) {
  std::ifstream file(path);
  return Json::parse(std::string(std::istreambuf_iterator<char>(file), {}));
}

/// tests/library/command-line.test.ts holds the command to the same file.
void checkLikeCommand(const char* command, const Texts& summary, const ResultTable& table, double tolerance) {
  const Json expected = jsonAt("tables/findings.json")[command];
  for (const std::string sentence : expected["sentences"])
    CHECK_MESSAGE(std::ranges::count(summary, sentence) == 1, sentence);
  CHECK(namesIn(table) == expected["columns"].get<Texts>());
  for (const auto& [name, cells] : expected["cells"].items()) {
    const ResultColumn& column = columnOf(table, name);
    for (int row = 0; row < std::ssize(cells); ++row) {
      if (cells[row].is_string()) CHECK(column.text(row) == cells[row].get<std::string>());
      if (cells[row].is_number()) CHECK(std::abs(column.values[row] - cells[row].get<double>()) < tolerance);
    }
  }
}

TEST_CASE("columns that are given in C++ get the command's tables and sentences") {
  const MeansAnalysis means =
      analyseMeans({.table = tableFrom("tables/effects-clean.csv", {"id", "estimate", "se"}, "id"),
                    .estimates = {.y = "Estimate", .se = "se"},
                    .id = "id"});
  checkLikeCommand("means effects-clean.csv --y estimate --se se --id id", means.summary,
                   means.tables.estimates, 1e-6);
  CHECK(means.tables.estimates[0].original == 0);

  const Table train = tableFrom("tables/train.csv", {"y", "dose", "site", "noise"}, "site");
  const RegressionAnalysis fit = analyseRegression({.table = train, .y = "y"});
  checkLikeCommand("regress train.csv --y y", fit.summary, fit.tables.coefficients, 0.03);

  const RegressionAnalysis fuller =
      addShortList({.analysis = addAccuracy({.analysis = fit, .folds = 3}), .folds = 3});
  CHECK(columnOf(*fuller.tables.accuracy, "rmse").values[0] < 0.7);
  CHECK(namesIn(fuller.tables.rows) == Texts{"row", "y", "fitted", "residual", "status", "held_out"});
  CHECK(fuller.methods.paragraph.find("3-fold cross-validation") != std::string::npos);
  const Table next{1, {numberColumn("DOSE", {1}), textColumn("site", {"c"})}};
  const PredictionAnalysis predicted = predictTable({next, fuller.selection->model});
  CHECK(columnOf(predicted.tables.predictions, "mean").values[0] == doctest::Approx(17).epsilon(0.02));
}

TEST_CASE("models of tables that each release saved predict the same") {
  for (const char* release : {"0.1.0", "0.2.0"}) {
    const Json saved = jsonAt(std::string("../released/fixtures/table-models-") + release + ".json");
    REQUIRE(saved.size() >= 2);
    for (const auto& [name, entry] : saved.items()) {
      CAPTURE(name);
      PredictTableOptions options{.table = {5}, .model = readModel(entry["model"].dump())};
      for (const auto& [column, cells] : entry["rows"].items()) {
        std::vector<double> numbers;
        for (const std::string cell : cells) numbers.push_back(cell.empty() ? NAN : std::atof(cell.c_str()));
        options.table.columns.push_back(column == "dose" || column == "age" ? numberColumn(column, numbers)
                                                                            : textColumn(column, cells));
      }
      if (options.model.hazards) options.times = {1};
      const ResultTable table = predictTable(options).tables.predictions;
      for (const auto& [column, values] : entry["predictions"].items()) {
        for (int row = 0; row < 5; ++row) {
          const double value = columnOf(table, column).values[row];
          CHECK((values[row].is_null() ? std::isnan(value)
                                       : std::abs(value - values[row].get<double>()) < 1e-8));
        }
      }
    }
  }
}

TEST_CASE("a host is asked only for the columns that an analysis uses") {
  Table table = tableFrom("tables/train.csv", {"y", "dose", "site", "noise"}, "site");
  for (TableColumn& column : table.columns)
    column = {.name = column.name, .type = column.type, .withholdsValues = true, .withholdsLabels = true};
  try {
    analyseRegression({.table = table, .y = "y", .terms = {.exclude = {"dose"}}});
    FAIL("It ran without its data.");
  } catch (const ColumnsWanted& wanted) {
    CHECK(wanted.values == std::vector{0, 3});
    CHECK(wanted.labels == std::vector{2});
  }
}

TEST_CASE("a table that is not well formed is refused") {
  const auto faultOf = [](const TableColumn& column) {
    return errorOf(
        [&] { analyseMeans({.table = {2, {numberColumn("y", {1, 2}), column}}, .estimates = {"y"}}); });
  };
  CHECK(faultOf(numberColumn("x", {1})).find("one entry for each") != std::string::npos);
  CHECK(faultOf(numberColumn("y", {1, 2})).find("Two columns") != std::string::npos);
  CHECK(faultOf({"x", ColumnType::text, {}, {0, 1}, {"a"}}).find("has no label") != std::string::npos);
}

TEST_CASE("a host needs no line for a function's options or its result") {
  const Json result = callWithJson(host::Function<analyseMeans>{}, Json::parse(R"({
    "table": {"rows": 3, "columns": [{"name": "z", "values": [0.1, 9, -0.4]}]},
    "estimates": {"y": "z", "se": 1}, "compare": [], "fit": {"tau": "mmle"}})"));
  CHECK(result["fit"]["settings"]["tau"] == "mmle");
  CHECK(result["fit"]["signals"] == Json{1});
  CHECK(result["tables"]["estimates"][1]["values"] == result["fit"]["mean"]);
}

TEST_CASE("a fold learns its terms from its own rows") {
  terms::Coding coding(ModelEncoding{.predictors = {{"a"}, {"b"}}, .interactions = {{{"a", "b"}}}});
  const Matrix training = coding.learn({3, 2, {1, 3, NAN, 1, 1, 1}}, true);
  CHECK(training(2, 0) == 2);
  CHECK(coding.make({1, 2, {NAN, 1}})(0, 0) == 2);
  coding.learn({3, 2, {10, 30, NAN, 1, 1, 1}}, true);
  CHECK(coding.make({1, 2, {NAN, 1}})(0, 0) == 20);
}

TEST_CASE("labels are ordered as in a dictionary, and matched in any case") {
  const Texts ordered{"_x", "-1", "<5", "2", "007", "10",  "a", "A", "ab",
                      "Äb", "b",  "é",  "f", "s2",  "s10", "Z", "α"};
  const TableColumn column = textColumn("c", {ordered.rbegin(), ordered.rend()});
  CHECK(tables::levelsOf(column, tables::allRows(static_cast<int>(ordered.size()))) == ordered);
  CHECK(tables::fold(" ÉCOLE\u00A0 Ａ Ж") == "école a ж");
}

TEST_CASE("numbers are written as JavaScript writes them") {
  CHECK(exactly(0.1 + 0.2) == "0.30000000000000004");
  CHECK(exactly(1.5e-7) == "1.5e-7");
  CHECK(rounded(-123456) == "−123000");
  CHECK(rounded(0.000012345) == "0.0000123");
  CHECK(counted(1234567, "row") == "1,234,567 rows");
}

}  // namespace
}  // namespace farrier::testing
