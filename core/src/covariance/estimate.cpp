#include "covariance/estimate.hpp"

#include <utility>

#include "covariance/gappy_rows.hpp"
#include "farrier/error.hpp"

namespace farrier {
namespace {

GapMoments momentsOfGaps(const Matrix& x, const EmFit& fit) {
  GapMoments moments;
  GapFiller filler(fit.normal);
  for (int i = 0; i < x.rows; ++i) {
    std::vector<double> row = rowOf(x, i);
    filler.fill(row);
    for (int k = 0; k < filler.gaps().size(); ++k) {
      const int j = filler.gaps()[k];
      moments.mean.push_back(row[j]);
      moments.variance.push_back(filler.variance(k) * fit.inflation[j]);
    }
  }
  return moments;
}

}  // namespace

std::optional<Estimate> estimateThrough(const Maximizer& maximize, const CovarianceData& data,
                                        const CovariancePlan& plan) {
  if (!data.hasGaps) {
    std::optional<Matrix> precision = maximize(data.correlation());
    if (!precision) return std::nullopt;
    return Estimate{.normal = {std::vector<double>(data.scaled.columns), std::move(*precision)}};
  }
  const std::optional<EmFit> fit = fitByEm(data.scaled, *plan.start, maximize);
  if (!fit) return std::nullopt;
  return Estimate{.normal = fit->normal, .gaps = momentsOfGaps(data.scaled, *fit), .settled = fit->converged};
}

void refuseSingular() {
  throw Error("invalid-data",
              "The estimate is singular to rounding. Leave out any column that is computed from others.");
}

}  // namespace farrier
