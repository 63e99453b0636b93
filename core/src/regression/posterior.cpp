#include "regression/posterior.hpp"

#include <algorithm>

#include "jobs/watch.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {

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
  const std::array<std::pair<Places, const char*>, 7> singles{{{at.probes, "a held-out prediction"},
                                                               {at.logTau, "tau"},
                                                               {at.logSlab, "slab"},
                                                               {at.sigma, "sigma"},
                                                               {at.sparsity, "sparsity"},
                                                               {at.clusterSd, "cluster sd"},
                                                               {at.effectiveNonzero, "effective size"}}};
  for (const auto& [places, name] : singles) {
    if (places.holds(place)) return name;
  }
  for (const Places own : {at.own, at.reported}) {
    if (own.holds(place)) return family().ownNames(context.outcome.classes)[place - own.first];
  }
  if (at.clusters.holds(place))
    return "cluster[" + context.outcome.clusters.names[place - at.clusters.first] + ']';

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
                                                         const Matrix& x, const Outcome& outcome) const {
  const DrawLayout& at = layout();
  std::vector<double> intercepts(at.clusters.count);
  checkpoint();
  for (int k = 0; k < at.clusters.count; ++k) intercepts[k] = valueAt(at.clusters[k]);
  std::vector<double> eta;
  for (int k = 0; k < predictors(); ++k) {
    const double baseline = at.intercepts ? valueAt(at.coefficients[k]) : 0;
    for (int i = 0; i < outcome.rows(); ++i) {
      eta.push_back(baseline + outcome.offsetAt(i) / context.outcomeScale +
                    (at.clusters ? intercepts[outcome.clusters.ofRow[i]] : 0));
    }
  }
  for (int entry = 0; entry < entries(); ++entry) {
    const auto [predictor, column] = std::div(entry, context.x.columns);
    if (placeOf(entry) >= 0)
      addScaled(columnOf(x, column), valueAt(placeOf(entry)),
                std::span(eta).subspan(static_cast<std::size_t>(predictor) * outcome.rows()));
  }
  return eta;
}

}  // namespace farrier
