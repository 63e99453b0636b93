#pragma once

#include <optional>
#include <span>
#include <vector>

#include "covariance/data.hpp"
#include "covariance/em.hpp"
#include "covariance/tasks.hpp"

namespace farrier {

/// What a method makes of its tasks' parts, for standardised columns.
struct Estimate {
  NormalByPrecision normal;
  /// Their partial correlations are filled in later. Left out, they are the non-zero entries of the
  /// precision.
  std::optional<std::vector<Edge>> edges;
  std::optional<Matrix> inclusion;
  std::optional<double> ridge;
  GapMoments gaps;
  /// False if EM reached its limit.
  bool settled = true;
  std::vector<Warning> warnings;
};

using Parts = std::span<const CovariancePart>;

/// For the horseshoe and `lassoCholesky`.
Estimate choleskyEstimate(const CovarianceData& data, const CovariancePlan& plan, Parts parts);
/// For the horseshoe with gaps.
Estimate chainEstimate(const CovarianceData& data, const CovariancePlan& plan, Parts chains);
/// For `lassoAnd`, `lassoOr` and `sample`, whose graph is complete.
Estimate graphEstimate(const CovarianceData& data, const CovariancePlan& plan, Parts parts);
Estimate averageEstimate(const CovarianceData& data, const CovariancePlan& plan, Parts parts);

/// Applies `maximize` to the correlations or, if there are gaps, makes it the second step of EM.
std::optional<Estimate> estimateThrough(const Maximizer& maximize, const CovarianceData& data,
                                        const CovariancePlan& plan);

[[noreturn]] void refuseSingular();

/// For a result that is empty only if rounding has left the estimate singular.
template <class T>
T unlessSingular(std::optional<T> result) {
  if (!result) refuseSingular();
  return std::move(*result);
}

}  // namespace farrier
