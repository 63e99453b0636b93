#include "means/direct_quadrature.hpp"

namespace farrier::testing {
namespace {

struct Normal {
  double weight;
  double mean;
  double sd;
};

double logNormal(double y, double variance) {
  return -(logTwoPi + std::log(variance) + y * y / variance) / 2;
}

double cdf(const std::vector<Normal>& normals, double x) {
  double sum = 0;
  for (const auto& [weight, mean, sd] : normals)
    sum += weight * (sd > 0 ? normalCdf((x - mean) / sd) : x >= 0 ? 1 : 0);
  return sum;
}

/// Bisects on a scale that is logarithmic away from 0, so that an interval of any width is resolved.
double quantile(const std::vector<Normal>& normals, double probability) {
  double low = -85;
  double high = 85;
  for (int i = 0; i < 38; ++i) {
    const double middle = (low + high) / 2;
    (cdf(normals, 1e-30 * std::sinh(middle)) < probability ? low : high) = middle;
  }
  return 1e-30 * std::sinh(high);
}

}  // namespace

DirectPrior::DirectPrior(const Prior& prior, double step) {
  const auto mixing = OpenPrior(prior).mixing();
  if (const auto atom = mixing->atom()) nodes_.push_back({std::exp(atom->logU), std::log(atom->mass)});
  for (int i = static_cast<int>(-260 / step); i * step < 80; ++i) {
    const double logWeight = mixing->logDensity(i * step) + std::log(step);
    if (logWeight > (i < 0 ? -35 : -3000)) nodes_.push_back({std::exp(i * step), logWeight});
  }
}

double DirectPrior::logMarginal(double y, double scale, double noise) const {
  std::vector<double> terms;
  for (const auto& [u, logWeight] : nodes_)
    terms.push_back(logWeight + logNormal(y, square(noise) + square(scale) * u));
  const double top = std::ranges::max(terms);
  double sum = 0;
  for (const double term : terms) sum += std::exp(term - top);
  return top + std::log(sum);
}

DirectSummary DirectPrior::posterior(double y, const std::vector<DirectPoint>& points) const {
  std::vector<Normal> normals;
  for (const auto& [probability, scale, noise] : points) {
    const double total = logMarginal(y, scale, noise);
    for (const auto& [u, logWeight] : nodes_) {
      const double variance = square(noise) + square(scale) * u;
      const double keep = square(scale) * u / variance;
      normals.push_back({probability * std::exp(logWeight + logNormal(y, variance) - total), keep * y,
                         noise * std::sqrt(keep)});
    }
  }
  DirectSummary summary{.logMarginal = logMarginal(y, points[0].scale, points[0].noise)};
  for (const Normal& normal : normals) summary.mean += normal.weight * normal.mean;
  for (const auto& [weight, mean, sd] : normals)
    summary.variance += weight * (sd * sd + square(mean - summary.mean));
  std::erase_if(normals, [](const Normal& normal) { return normal.weight < 1e-13; });
  summary.median = quantile(normals, 0.5);
  summary.lower = quantile(normals, 0.025);
  summary.upper = quantile(normals, 0.975);
  summary.lfsr = std::min(cdf(normals, 0), 1 - cdf(normals, -1e-300));
  return summary;
}

}  // namespace farrier::testing
