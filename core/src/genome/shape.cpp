#include "genome/shape.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <array>

#include "numerics/maximise.hpp"
#include "numerics/vectors.hpp"
#include "regression/state.hpp"

namespace farrier::genome {
namespace {

/// The mixture's variances, in squared standard errors, are evenly spaced in their logarithm.
constexpr int gridSize = 36;
constexpr double gridStep = 0.6;
double logVarianceAt(int k) { return -10 + gridStep * k; }

/// The histogram has a row for each level of a variant's information, and nodes along the squared z-score.
constexpr int levels = 40;
constexpr int nodes = 128;
constexpr double binWidth = 0.15;
int levelOf(double information) {
  return std::clamp(static_cast<int>(0.5 - std::log(information) / binWidth), 0, levels - 1);
}
double squaredZAt(int node) { return std::expm1(binWidth * node) / 2; }

/// It shares a count between the two nearest nodes, so that their mean is the value.
void addToRow(double squaredZ, std::span<double> row) {
  const int below = std::min(static_cast<int>(std::log1p(2 * squaredZ) / binWidth), nodes - 2);
  const double low = squaredZAt(below);
  const double share = std::min((squaredZ - low) / (squaredZAt(below + 1) - low), 1.0);
  row[below] += 1 - share;
  row[below + 1] += share;
}

using PerVariance = Eigen::Array<float, gridSize, 1>;

/// At one level, each component's log density of z is `offset` - `rate` z^2.
struct Components {
  explicit Components(int level) {
    for (int k = 0; k < gridSize; ++k) {
      const double variance = 1 + std::exp(logVarianceAt(k) - binWidth * level);
      offset[k] = static_cast<float>(-std::log(variance) / 2);
      rate[k] = static_cast<float>(0.5 / variance);
    }
  }

  /// Over the largest of them.
  PerVariance densities(double squaredZ) const {
    const PerVariance logs = offset - static_cast<float>(squaredZ) * rate;
    return (logs - logs.maxCoeff()).max(-60).exp();
  }

  PerVariance offset, rate;
};

std::vector<double> weightsAt(double logTau, double logTail) {
  const auto mixing = OpenPrior({.name = "tpb", .a = 0.5, .b = std::exp(logTail)}).mixing();
  std::vector<double> weights{mixing->cdf(logVarianceAt(0) + gridStep / 2 - 2 * logTau)};
  for (int k = 1; k < gridSize; ++k)
    weights.push_back(gridStep * std::exp(mixing->logDensity(logVarianceAt(k) - 2 * logTau)));
  return weights;
}

}  // namespace

Prior priorWithTail(double tail) {
  return tail == heaviestTail ? Prior{.name = "horseshoe"} : Prior{.name = "tpb", .a = 0.5, .b = tail};
}

Pilot::Pilot(const NarrowGram& gram, std::span<const double> xty, Random random)
    : design_(gram, xty, 0), effects_(xty.size()), random_(random) {}

void Pilot::sweep(std::span<const double> weights, std::vector<double>& histogram) {
  histogram.resize(std::size_t{levels} * nodes);
  std::array<std::optional<Components>, levels> known;
  CorrelationDesign::Pass pass(design_);
  for (int j = 0; j < std::ssize(effects_); ++j) {
    const double information = design_.squaredNorm(j);
    const double score = pass.visit(j) + information * effects_[j];
    const int level = levelOf(information);
    addToRow(square(score) / information, std::span(histogram).subspan(std::size_t{nodes} * level));

    std::optional<Components>& components = known[level];
    if (!components) {
      components.emplace(level);
      for (int k = 0; k < gridSize; ++k) components->offset[k] += static_cast<float>(std::log(weights[k]));
    }
    const PerVariance chances = components->densities(square(score) / information);
    int k = 0;
    for (double left = random_.uniform() * chances.sum() - chances[0]; left > 0 && k + 1 < gridSize;)
      left -= chances[++k];
    const double variance = 1 / (information + std::exp(-logVarianceAt(k)));
    const double drawn = variance * score + std::sqrt(variance) * random_.normal();
    pass.shift(drawn - effects_[j]);
    effects_[j] = drawn;
  }
  pass.finish();
}

ShapeSearch::ShapeSearch(double tauScale)
    : tauScale_(tauScale), logTau_(std::log(tauScale)), logTail_(std::log(heaviestTail)) {}

std::vector<double> ShapeSearch::weights() const { return weightsAt(logTau_, logTail_); }

void ShapeSearch::learnFrom(std::span<const double> histogram) {
  std::vector<double> counts;
  std::vector<std::array<double, gridSize>> densities;
  for (int level = 0; level < levels; ++level) {
    const Components components(level);
    for (int node = 0; node < nodes; ++node) {
      if (histogram[level * nodes + node] <= 0) continue;
      counts.push_back(histogram[level * nodes + node]);
      std::ranges::copy(components.densities(squaredZAt(node)), densities.emplace_back().begin());
    }
  }
  // With few signals the data say little of the tail, and the last term then keeps it the horseshoe's.
  const auto logPosterior = [&](double logTau, double logTail) {
    const std::vector<double> weights = weightsAt(logTau, logTail);
    double sum = logHalfCauchy(std::exp(logTau) / tauScale_) - square(logTail - std::log(heaviestTail));
    for (std::size_t cell = 0; cell < counts.size(); ++cell)
      sum += counts[cell] * std::log(dot(weights, densities[cell]));
    return sum;
  };
  const std::array taus{logTau_ - 2, logTau_, logTau_ + 2};
  const auto bestTau = [&](double logTail) {
    return maximise([&](double logTau) { return logPosterior(logTau, logTail); }, taus);
  };
  logTail_ = maximise([&](double logTail) { return logPosterior(bestTau(logTail), logTail); },
                      std::array{std::log(heaviestTail), 0.0, std::log(lightestTail)});
  logTau_ = bestTau(logTail_);
  if (++done_ <= sweeps - averaged) return;
  sumOfLogTaus_ += logTau_;
  sumOfLogTails_ += logTail_;
}

double ShapeSearch::tail() const { return std::round(10 * std::exp(sumOfLogTails_ / averaged)) / 10; }

double ShapeSearch::tau() const { return std::exp(sumOfLogTaus_ / averaged); }

}  // namespace farrier::genome
