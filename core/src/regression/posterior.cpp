#include "regression/posterior.hpp"

#include <algorithm>

#include "jobs/watch.hpp"
#include "numerics/slices.hpp"
#include "numerics/sparse.hpp"
#include "numerics/vectors.hpp"

namespace farrier {
namespace {

std::optional<std::string> nameInGrouping(const RegressionContext& context, int g, int place) {
  const auto& [sds, correlations, effects] = context.layout.groupings[g];
  const RandomEffects& grouping = context.outcome.groupings[g];
  const std::string name = grouping.name.value_or(g == 0 ? "cluster" : "cluster" + std::to_string(g + 1));
  const auto nameOfComponent = [&](int c) {
    return c == 0 ? name : context.names[grouping.columns[c - 1]] + ':' + name;
  };
  if (sds.holds(place)) return nameOfComponent(place - sds.first) + " sd";
  if (correlations.holds(place))
    return name + " correlation[" + std::to_string(place - correlations.first) + ']';
  if (!effects.holds(place)) return std::nullopt;
  const auto [component, cluster] = std::div(place - effects.first, grouping.clusters.count());
  return nameOfComponent(component) + '[' + grouping.clusters.names[cluster] + ']';
}

}  // namespace

Matrix RegressionPosterior::spaced(int count) const {
  Matrix table = Matrix::zeros(std::min(count, draws.count()), layout().size);
  for (int place = 0; place < table.columns; ++place)
    std::ranges::copy(draws.series(place).spaced(count), columnOf(table, place).begin());
  return table;
}

std::vector<double> RegressionPosterior::meanOwn() const {
  std::vector<double> own;
  for (int place = layout().own.first; place < layout().own.end(); ++place)
    own.push_back(summaries[place].mean);
  return own;
}

std::string RegressionPosterior::nameOf(int place) const {
  const DrawLayout& at = layout();
  for (int g = 0; g < std::ssize(at.groupings); ++g) {
    if (const std::optional<std::string> name = nameInGrouping(context, g, place)) return *name;
  }
  const std::array<std::pair<Places, const char*>, 6> singles{{{at.probes, "a held-out prediction"},
                                                               {at.logTau, "tau"},
                                                               {at.logSlab, "slab"},
                                                               {at.sigma, "sigma"},
                                                               {at.sparsity, "sparsity"},
                                                               {at.effectiveNonzero, "effective size"}}};
  for (const auto& [places, name] : singles) {
    if (places.holds(place)) return name;
  }
  for (const Places own : {at.own, at.reported}) {
    if (own.holds(place)) return family().ownNames(context.outcome.classes)[place - own.first];
  }
  const bool isIntercept = at.intercepts.holds(place);
  const auto [column, predictor] =
      std::div(place - (isIntercept ? at.intercepts : at.coefficients).first, predictors());
  const auto found = std::ranges::find(context.problemColumns, column);
  const std::string name = isIntercept || found == context.problemColumns.end()
                               ? "intercept"
                               : context.names[found - context.problemColumns.begin()];
  return predictors() > 1 ? name + '[' + std::to_string(predictor) + ']' : name;
}

std::vector<double> RegressionPosterior::linearPredictor(const std::function<double(int)>& valueAt,
                                                         int version, bool ofAllRows) const {
  const Matrix& x = ofAllRows ? context.allRows->x : context.x;
  const Outcome& outcome = ofAllRows ? context.allRows->outcome : context.outcome;
  const DrawLayout& at = layout();
  checkpoint();
  std::vector<double> eta;
  for (int k = 0; k < predictors(); ++k) {
    double baseline = at.intercepts ? valueAt(at.coefficients[k]) : 0;
    for (int j = 0; j < std::ssize(context.columns.uncentred); ++j) {
      if (const int place = placeOf(k * x.columns + j); place >= 0)
        baseline -= context.columns.uncentred[j] * valueAt(place);
    }
    for (int i = 0; i < outcome.rows(); ++i)
      eta.push_back(baseline + outcome.offsetAt(i) / context.outcomeScale);
  }
  for (std::size_t g = 0; g < at.groupings.size(); ++g) {
    const RandomEffects& grouping = outcome.groupings[g];
    std::vector<double> effects(grouping.clusters.count());
    for (int c = 0, next = 0; c < grouping.components(); ++c) {
      for (double& effect : effects) effect = valueAt(at.groupings[g].effects[next++]);
      for (int i = 0; i < outcome.rows(); ++i)
        eta[i] += grouping.weight(i, c) * effects[grouping.clusters.ofRow[i]];
    }
  }
  for (int entry = 0; entry < entries(); ++entry) {
    const auto [predictor, column] = std::div(entry, context.x.columns);
    if (placeOf(entry) >= 0)
      StoredColumn(x, column).addTo(
          std::span(eta).subspan(static_cast<std::size_t>(predictor) * outcome.rows()),
          valueAt(placeOf(entry)));
  }
  const ImputedCells& cells = context.imputed;
  for (int cell = 0; cell < cells.values.rows; ++cell) {
    const int row = ofAllRows ? cells.givenRows[cell] : cells.rows[cell];
    for (int k = 0; k < predictors() && row >= 0; ++k) {
      if (const int place = placeOf(k * x.columns + cells.columns[cell]); place >= 0)
        eta[k * x.rows + row] += (cells.values(cell, version) - x(row, cells.columns[cell])) * valueAt(place);
    }
  }
  return eta;
}

}  // namespace farrier
