#include "terms/design.hpp"

#include <algorithm>
#include <cmath>

#include "data/columns.hpp"
#include "farrier/error.hpp"
#include "imputation/outcome_features.hpp"
#include "imputation/tables.hpp"
#include "model/gaps.hpp"
#include "numerics/moments.hpp"
#include "numerics/slices.hpp"
#include "support/phrase.hpp"

namespace farrier::terms {
namespace {

constexpr int mostFeatures = 30;

bool hasGaps(std::span<const double> values) {
  return std::ranges::any_of(values, [](double value) { return std::isnan(value); });
}

std::vector<imputation::Variable> variablesOf(const Coding& coding, const RegressionOptions& fit) {
  std::vector<imputation::Variable> variables;
  for (const auto& [name, levels] : coding.encoding().predictors)
    variables.push_back({levels ? static_cast<int>(levels->size()) : 0});
  const std::vector<int> unshrunk = resolveColumns("unpenalized", fit.unpenalized, coding.names());
  for (const Coding::Term& term : coding.terms()) {
    for (const int j : term.of) variables[j].isKey |= std::ranges::count(unshrunk, term.first) > 0;
  }
  return variables;
}

/// Under an interaction, what the outcome says of one factor depends on the other.
Matrix featuresOf(const Coding& coding, const Matrix& inputs, const Matrix& unfilled,
                  const RegressionOptions& fit) {
  Matrix features = imputation::outcomeFeatures(outcomeOf(fit, inputs.rows));
  std::vector<bool> modifiesGappy(inputs.columns);
  for (const Coding::Term& term : coding.terms()) {
    if (std::ranges::none_of(term.of, [&](int j) { return hasGaps(columnOf(inputs, j)); })) continue;
    for (const int j : term.of) modifiesGappy[j] = !hasGaps(columnOf(inputs, j));
  }
  const double outcomeMean = average(columnOf(features, 0));
  for (const Coding::Term& term : coding.terms()) {
    if (&term != &coding.ownTerm(term.of[0]) || !modifiesGappy[term.of[0]]) continue;
    for (int j = term.first; j < term.first + term.count && features.columns < mostFeatures; ++j) {
      const double mean = average(columnOf(unfilled, j));
      for (int i = 0; i < inputs.rows; ++i)
        features.values.push_back((features(i, 0) - outcomeMean) * (unfilled(i, j) - mean));
      ++features.columns;
    }
  }
  return features;
}

void impute(const Coding& coding, const Matrix& inputs, int tables, GapFindings& found,
            RegressionOptions& fit) {
  const Matrix& unfilled = *found.unfilled;
  const imputation::DrawnTables drawn = imputation::drawTables(
      inputs, variablesOf(coding, fit), featuresOf(coding, inputs, unfilled, fit), tables, fit.seed);
  found.pastLimit = drawn.pastLimit;
  Imputations& versions = fit.imputations.emplace();
  for (std::size_t cell = 0; cell < unfilled.values.size(); ++cell) {
    if (std::isnan(unfilled.values[cell])) versions.cells.push_back(static_cast<double>(cell));
  }
  const auto appendCells = [&](const Matrix& x, std::vector<double>& values) {
    for (const double cell : versions.cells) values.push_back(x.values[static_cast<std::size_t>(cell)]);
  };
  versions.values = {static_cast<int>(versions.cells.size()), tables, {}};
  for (int table = 0; table < tables; ++table) {
    Matrix completed = inputs;
    auto next = columnOf(drawn.values, table).begin();
    for (double& value : completed.values) value = std::isnan(value) ? *next++ : value;
    Matrix x = coding.make(completed);
    appendCells(x, versions.values.values);
    if (table == 0) fit.x = std::move(x);
  }
  Matrix expected = unfilled;
  fillGaps(found.model.emplace(gapModelOf(fit.x)), expected);
  appendCells(expected, versions.expected);
}

}  // namespace

GapFindings makeDesign(Coding& coding, const Matrix& inputs, GapFilling missing, int tables,
                       RegressionOptions& fit) {
  GapFindings found;
  if (hasGaps(inputs.values)) found.unfilled.emplace();
  fit.x = coding.learn(inputs, missing == GapFilling::median, found.unfilled ? &*found.unfilled : nullptr);
  fit.names = coding.names();
  fit.imputations.reset();
  coding.shapePrior(inputs, fit);
  if (missing != GapFilling::impute || (isSparse(fit.x) && !found.unfilled)) return found;
  if (isSparse(fit.x)) {
    throw Error(
        "too-large",
        phrase(
            "A sparse design is too large to impute. Set `missing` to median, drop-rows or drop-columns."));
  }
  if (found.unfilled) {
    impute(coding, inputs, tables, found, fit);
  } else {
    found.model = gapModelOf(fit.x);
  }
  return found;
}

}  // namespace farrier::terms
