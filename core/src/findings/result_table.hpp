#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tables/columns.hpp"

// Builds tables of results.

namespace farrier::findings {

using namespace tables;

ResultColumn numbers(std::string name, std::vector<double> values);
ResultColumn texts(std::string name, std::vector<std::string> values);

/// A number or a text for each of `items`.
template <class Items, class Get>
ResultColumn eachOf(std::string name, const Items& items, Get get) {
  if constexpr (std::is_arithmetic_v<std::decay_t<std::invoke_result_t<Get, decltype(*items.begin())>>>) {
    std::vector<double> values;
    for (const auto& item : items) values.push_back(static_cast<double>(std::invoke(get, item)));
    return numbers(std::move(name), std::move(values));
  } else {
    std::vector<std::string> values;
    for (const auto& item : items) values.emplace_back(std::invoke(get, item));
    return texts(std::move(name), std::move(values));
  }
}

template <class Enum>
std::string nameOfChoice(Enum choice) {
  return namesOf(choice)[static_cast<int>(choice)];
}

/// The rows of a table that an analysis used.
struct Placement {
  RowSpan rows;
  int tableRows;

  /// One value for each of `rows`, in its place, and NaN in the others.
  ResultColumn spread(std::string name, std::span<const double> values) const;
  /// The label of each row's most probable class, and "" in the others.
  ResultColumn likeliest(std::string name, const Matrix& probabilities,
                         std::vector<std::string> labels) const;
  /// That, and then each class's probability.
  ResultTable classes(std::string name, const Matrix& probabilities,
                      const std::vector<std::string>& labels) const;
};

/// The rows of one and then those of another, which has the same columns.
ResultTable stacked(ResultTable top, const ResultTable& bottom);

/// The user's own columns. `id` is kept exactly as typed.
ResultTable originals(const TableIndex& index, const Columns& columns, Column id);

/// The user's columns and then the results. A result keeps its name, so that scripts can rely on it.
ResultTable beside(ResultTable originals, ResultTable results);

/// `results`, each row's status, and `file_row` if the file had rows that the table passed over.
ResultTable withStatus(ResultTable results, ResultColumn status, const TableIndex& index);

/// "logLoss" is "log_loss".
std::string snakeCase(std::string_view name);

}  // namespace farrier::findings
