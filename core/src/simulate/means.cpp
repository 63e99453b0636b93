#include "farrier/simulate_means.hpp"
#include "jobs/watch.hpp"
#include "numerics/random.hpp"
#include "numerics/scalar.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

constexpr double mostObservations = 2e7;

std::vector<SignalGroup> figure3Signals(int n) {
  return {{.count = static_cast<int>(std::lround(0.01 * n)), .size = 10},
          {.count = static_cast<int>(std::lround(0.09 * n)), .size = 2}};
}

int countOf(const SignalGroup& group, int remaining, Random& random) {
  if (group.count.has_value() == group.share.has_value()) {
    refuseThat(phrase("Each of `signals`"), "given either a count or a share",
               group.count ? "both" : "neither", "invalid-option");
  }
  if (group.count) {
    require(*group.count >= 0 && *group.count <= remaining, "signals.count",
            "at most the " + show(remaining) + " means that are left of n", *group.count);
    return *group.count;
  }
  requireWithin("signals.share.a", group.share->a, 1e-6, 1e9);
  requireWithin("signals.share.b", group.share->b, 1e-6, 1e9);
  const double logSignal = random.logGamma(group.share->a);
  const double w = logistic(logSignal - random.logGamma(group.share->b));
  int count = 0;
  for (int i = 0; i < remaining; ++i) count += random.uniform() < w ? 1 : 0;
  return count;
}

std::vector<double> drawMeans(int n, const std::vector<SignalGroup>& signals, Random random) {
  std::vector<double> theta;
  for (const SignalGroup& group : signals) {
    requireWithin("signals.size", group.size, -1e12, 1e12);
    if (group.df) requireWithin("signals.df", *group.df, 0.5, 1e6);
    for (int left = countOf(group, n - static_cast<int>(theta.size()), random); left > 0; --left) {
      theta.push_back(group.df ? group.size * random.studentT(*group.df) : group.size);
    }
  }
  theta.resize(n);
  return theta;
}

}  // namespace

SimulatedMeans simulateMeans(const SimulateMeansOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  const int n = options.n;
  requireWithin("n", n, 1, mostObservations);
  requireWithin("replicates", options.replicates, 1, std::floor(mostObservations / n));
  requireWithin("sigma", options.sigma, 1e-12, 1e12);
  const std::vector<SignalGroup> signals = options.signals.value_or(figure3Signals(n));

  SimulatedMeans data{.y = Matrix::zeros(n, options.replicates),
                      .observed = std::vector<double>(n),
                      .theta = drawMeans(n, signals, Random(options.seed, 0)),
                      .settings = {n, signals, options.sigma, options.replicates, options.seed, version()}};
  // The noise has its own stream, so that changing the signals leaves it as it was.
  Random noise(options.seed, 1);
  for (int replicate = 0; replicate < options.replicates; ++replicate) {
    for (int i = 0; i < n; ++i) {
      checkpointAt(i);
      data.y(i, replicate) = data.theta[i] + options.sigma * noise.normal();
      data.observed[i] += data.y(i, replicate) / options.replicates;
    }
  }
  return data;
}

EstimationError estimationError(const EstimationErrorOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  requireData("estimate", options.estimate);
  requireData("truth", options.truth);
  if (options.truth.size() != options.estimate.size()) {
    refuse("truth", "as long as estimate (" + std::to_string(options.estimate.size()) + ")",
           "a list of " + std::to_string(options.truth.size()), "invalid-data");
  }
  EstimationError error;
  for (std::size_t i = 0; i < options.truth.size(); ++i) {
    error.squared += square(options.estimate[i] - options.truth[i]);
    error.absolute += std::abs(options.estimate[i] - options.truth[i]);
  }
  return error;
}

}  // namespace farrier
