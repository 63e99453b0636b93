#include <map>

#include "farrier/simulate_means.hpp"
#include "farrier/study.hpp"
#include "jobs/watch.hpp"
#include "numerics/moments.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

void requireOnePerTruth(const char* option, std::size_t length, const std::vector<double>& truth) {
  if (length == truth.size()) return;
  refuse(option, "as long as truth (" + std::to_string(truth.size()) + ")",
         "a list of " + std::to_string(length), "invalid-data");
}

void check(const AssessPosteriorOptions& options) {
  const auto& [fit, truth, squaredRadii] = options;
  requireData("truth", truth);
  const auto requireMargin = [&](const char* option, const std::vector<double>& values) {
    requireData(option, values);
    requireOnePerTruth(option, values.size(), options.truth);
  };
  requireMargin("fit.mean", fit.mean);
  requireMargin("fit.sd", fit.sd);
  requireMargin("fit.lower", fit.lower);
  requireMargin("fit.upper", fit.upper);
  if (squaredRadii.empty()) return;
  requireData("squaredRadii", squaredRadii);
  if (!fit.draws)
    refuse("fit.draws", phrase("given with `squaredRadii` (ask fitMeans for draws)"), "nothing");
  requireData("fit.draws", *fit.draws);
  requireOnePerTruth("fit.draws", fit.draws->rows, truth);
}

std::vector<double> massBeyond(const Matrix& draws, const std::vector<double>& truth,
                               const std::vector<double>& squaredRadii) {
  std::vector<double> mass(squaredRadii.size());
  for (int draw = 0; draw < draws.columns; ++draw) {
    checkpoint();
    double distance = 0;
    for (int i = 0; i < draws.rows; ++i) distance += square(draws(i, draw) - truth[i]);
    for (std::size_t k = 0; k < mass.size(); ++k) mass[k] += distance > squaredRadii[k] ? 1 : 0;
  }
  for (double& count : mass) count /= draws.columns;
  return mass;
}

}  // namespace

PosteriorAssessment assessPosterior(const AssessPosteriorOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  check(options);
  const auto& [fit, truth, squaredRadii] = options;
  PosteriorAssessment result{.squaredError = estimationError({fit.mean, truth}).squared};
  std::map<double, std::vector<double>> coveredByValue;
  for (std::size_t i = 0; i < truth.size(); ++i) {
    result.totalVariance += square(fit.sd[i]);
    result.covered.push_back(fit.lower[i] <= truth[i] && truth[i] <= fit.upper[i] ? 1 : 0);
    coveredByValue[truth[i]].push_back(result.covered.back());
  }
  result.squaredDistance = result.squaredError + result.totalVariance;
  for (const auto& [value, covered] : coveredByValue) {
    result.trueValues.push_back(value);
    result.coverage.push_back(average(covered));
  }
  if (fit.draws && !squaredRadii.empty()) result.massBeyond = massBeyond(*fit.draws, truth, squaredRadii);
  return result;
}

}  // namespace farrier
