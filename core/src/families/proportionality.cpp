#include "families/proportionality.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "numerics/scalar.hpp"

namespace farrier {

double trendInEffect(const Outcome& outcome, const RiskSets& sets, Values eta, Values column) {
  std::vector<double> eventTimes;
  for (int i = 0; i < outcome.rows(); ++i) {
    if (outcome.status[i] == 1) eventTimes.push_back(outcome.y[i]);
  }
  std::sort(eventTimes.begin(), eventTimes.end());
  const double highest = std::ranges::max(eta);

  // Sums over the events, of Schoenfeld's residual and of its variance, times powers of the rank.
  std::array<double, 2> residuals{};
  std::array<double, 3> variances{};
  std::array<double, 3> atRisk{};
  for (const Moment& moment : sets.moments) {
    if (moment.isLatest) atRisk = {};
    double observed = 0;
    const auto add = [&](int row, double sign) {
      const double risk = sign * outcome.weight(row) * std::exp(eta[row] - highest);
      atRisk = {atRisk[0] + risk, atRisk[1] + risk * column[row], atRisk[2] + risk * square(column[row])};
    };
    for (const int row : sets.enteringAt(moment)) add(row, -1);
    for (const int row : sets.rowsOf(moment)) {
      add(row, 1);
      observed += outcome.weight(row) * outcome.status[row] * column[row];
    }
    if (moment.events == 0 || atRisk[0] <= 0) continue;
    const double mean = atRisk[1] / atRisk[0];
    const double residual = observed - moment.events * mean;
    const double variance = moment.events * (atRisk[2] / atRisk[0] - square(mean));
    const auto rank =
        static_cast<double>(std::ranges::lower_bound(eventTimes, moment.time) - eventTimes.begin());
    residuals = {residuals[0] + residual, residuals[1] + rank * residual};
    variances = {variances[0] + variance, variances[1] + rank * variance,
                 variances[2] + square(rank) * variance};
  }
  // Centring the ranks takes out any constant part of the effect that shrinkage left unfitted.
  const double meanRank = variances[1] / variances[0];
  const double variance = variances[2] - meanRank * variances[1];
  return variance > 1e-9 * variances[2] && variance > 0
             ? (residuals[1] - meanRank * residuals[0]) / std::sqrt(variance)
             : 0;
}

}  // namespace farrier
