#include "means/hyper_summary.hpp"

#include "numerics/special.hpp"

namespace farrier::means {
namespace {

using Points = std::vector<WeightedHyperparameters>;

/// The summary of `transform` of one hyperparameter, whose distribution is `marginal` before the transform.
Summary summaryOf(const Points& points, double Hyperparameters::* member, const Distribution& marginal,
                  double level, auto transform) {
  double mean = 0;
  for (const auto& [at, probability] : points) mean += probability * transform(at.*member);
  double variance = 0;
  for (const auto& [at, probability] : points) variance += probability * square(transform(at.*member) - mean);
  const double score = normalQuantile((1 + level) / 2);
  return {mean, std::sqrt(variance), transform(marginal.quantileAtScore(0)),
          transform(marginal.quantileAtScore(-score)), transform(marginal.quantileAtScore(score))};
}

TauDensity densityOf(const Distribution& logTau) {
  constexpr int count = 201;
  const double low = logTau.quantileAtScore(-4);
  const double width = std::max(logTau.quantileAtScore(4) - low, 1e-9) / count;
  TauDensity curve;
  for (int i = 0; i < count; ++i) {
    curve.tau.push_back(std::exp(low + (i + 0.5) * width));
    curve.density.push_back((logTau.cdf(low + (i + 1) * width) - logTau.cdf(low + i * width)) / width);
  }
  return curve;
}

}  // namespace

HyperSummary summarize(const MarginalModel& model, const Hyperposterior& posterior, double level) {
  const Points points = posterior.points();
  HyperSummary summary;

  if (posterior.isFixed(Hyperposterior::logTau)) {
    const double tau = std::exp(points[0].at.logTau);
    summary.tau = {tau, tau, tau, points[0].at.logTau, 0};
  } else {
    const Distribution marginal = posterior.marginal(Hyperposterior::logTau);
    const Summary log = summaryOf(points, &Hyperparameters::logTau, marginal, level, std::identity());
    summary.tau = {std::exp(log.median), std::exp(log.lower), std::exp(log.upper), log.mean, log.sd};
    summary.tauDensity = densityOf(marginal);
  }

  if (const std::optional<double> sigma = model.data().knownSigma()) {
    summary.sigma = {*sigma, 0, *sigma, *sigma, *sigma};
  } else {
    summary.sigma =
        summaryOf(points, &Hyperparameters::logSigma, posterior.marginal(Hyperposterior::logSigma), level,
                  [](double logSigma) { return std::exp(logSigma); });
  }

  if (const PriorParameter* learnt = model.prior().learnt()) {
    const auto [mean, sd, median, lower, upper] =
        summaryOf(points, &Hyperparameters::sparsity, posterior.marginal(Hyperposterior::sparsity), level,
                  std::identity());
    summary.sparsity = {learnt->name, mean, sd, median, lower, upper};
  }
  return summary;
}

}  // namespace farrier::means
