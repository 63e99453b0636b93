#include "support/checks.hpp"

#include <algorithm>
#include <cmath>

namespace farrier {
namespace {

// Squares and sums of squares of the data must not overflow.
constexpr double largestDatum = 1e100;

/// Calls `refuseAt` with the index of the first value that is unusable, and the rule that it breaks.
void requireUsable(std::string_view option, std::span<const double> values, auto refuseAt) {
  if (values.empty()) refuse(option, "at least one value", "an empty list", "invalid-data");
  const auto bad =
      std::ranges::find_if(values, [](double value) { return !(std::abs(value) <= largestDatum); });
  if (bad == values.end()) return;
  refuseAt(static_cast<int>(bad - values.begin()),
           std::isfinite(*bad) ? "at most 1e100 in size (change its units)"
                               : "a finite number (remove or fill in missing values)");
}

std::string subscript(int index) { return '[' + std::to_string(index) + ']'; }

}  // namespace

void refuse(std::string_view option, const Message& rule, std::string_view received, const char* code) {
  refuseThat(optionNamed(option), rule, received, code);
}

void refuseThat(const Message& subject, const Message& rule, std::string_view received, const char* code) {
  throw Error(code, phrase("{} must be {}; received {}.", subject, rule, std::string(received)));
}

EntryError::EntryError(std::string input, int row, Message before, Message after)
    : Error("invalid-data", phrase("{}{}{}", before, input + subscript(row), after)),
      input(std::move(input)),
      row(row),
      before_(std::move(before)),
      after_(std::move(after)) {}

Error EntryError::about(const std::string& subject) const {
  return {code(), phrase("{}{}{}", before_, subject, after_)};
}

void refuseEntry(std::string_view input, int row, const Message& rule, double received) {
  throw EntryError(std::string(input), row, {}, phrase(" must be {}; received {}.", rule, received));
}

void require(bool holds, std::string_view option, const Message& rule, double value) {
  if (!holds) refuse(option, rule, show(value));
}

void requirePositive(std::string_view option, double value) {
  require(value > 0 && std::isfinite(value), option, "a finite number greater than 0", value);
}

void requireWithin(std::string_view option, double value, double lowest, double highest) {
  if (value >= lowest && value <= highest) return;
  refuse(option, phrase("from {} to {}", lowest, highest), show(value));
}

void requireProbability(std::string_view option, double value) {
  if (!(value > 0 && value < 1)) refuse(option, "greater than 0 and less than 1", show(value));
}

void requireData(std::string_view option, std::span<const double> values) {
  requireUsable(option, values,
                [&](int index, const char* rule) { refuseEntry(option, index, rule, values[index]); });
}

void requireDense(std::string_view option, const Matrix& matrix) {
  if (matrix.columnStarts || matrix.rowIndices)
    refuse(option, "dense, since only regression, the lasso and prediction take a sparse matrix", "one",
           "invalid-data");
}

void requireData(std::string_view option, const Matrix& matrix) {
  requireDense(option, matrix);
  const double cells = static_cast<double>(matrix.rows) * matrix.columns;
  if (matrix.rows < 0 || cells != static_cast<double>(matrix.values.size())) {
    refuse(std::string(option) + ".values", "rows × columns = " + show(cells) + " numbers",
           std::to_string(matrix.values.size()), "invalid-data");
  }
  requireUsable(option, matrix.values, [&](int index, const char* rule) {
    refuseThat(std::string(option) + subscript(index % matrix.rows) + subscript(index / matrix.rows), rule,
               show(matrix.values[index]));
  });
}

}  // namespace farrier
