#pragma once

#include <optional>
#include <vector>

#include "farrier/prior.hpp"
#include "farrier/progress.hpp"

// Quantities from the theory of sparse normal means. Everything is in units of the noise: y ~ N(theta, 1).

namespace farrier {

struct SparseRatesOptions {
  /// @required
  int n = 0;
  /// How many of the `n` means are not 0.
  /// @required
  int signals = 0;
};

struct SparseRates {
  /// 2p log(n/p): the least worst-case summed squared error, as n and p grow with p/n falling to 0.
  double minimax = 0;
  /// √(2 log n), which the largest of n values of pure noise approaches.
  double universalThreshold = 0;
};

/// The benchmarks of estimating `n` sparse means under noise of standard deviation 1.
SparseRates sparseRates(const SparseRatesOptions& options, const OnProgress& onProgress = {});

struct ShrinkageThresholdOptions {
  /// Default `"horseshoe"`. Every parameter left out takes its default.
  Prior prior = {};
  /// @required
  double tau = 1;
};

/// In standard deviations of the noise.
struct ShrinkageThreshold {
  /// √(2 log(1/τ)), the horseshoe's threshold as τ falls to 0. Absent for τ above 1.
  std::optional<double> asymptotic;
  /// The y whose posterior mean is y/2. Absent if every y is shrunk less than that, or every y more.
  std::optional<double> half;
};

/// How large an observation must be to escape shrinkage.
ShrinkageThreshold shrinkageThreshold(const ShrinkageThresholdOptions& options,
                                      const OnProgress& onProgress = {});

struct ShrinkagePosteriorOptions {
  /// Default `"horseshoe"`. Every parameter left out takes its default.
  Prior prior = {};
  /// @required
  double tau = 1;
  /// One observation, in standard deviations of the noise.
  /// @required
  double y = 0;
  /// Where to evaluate the density, each strictly between 0 and 1.
  std::vector<double> kappa;
};

struct ShrinkagePosterior {
  /// At each `kappa`. It leaves out the point mass of `discrete-mixture` and of `normal`.
  std::vector<double> density;
  /// E[κ | y], with any point mass included.
  double mean = 0;
};

/// The posterior of the shrinkage κ = 1/(1 + τ²u), given one observation.
ShrinkagePosterior shrinkagePosterior(const ShrinkagePosteriorOptions& options,
                                      const OnProgress& onProgress = {});

struct LaplaceModeOptions {
  /// In standard deviations of the noise.
  std::vector<double> y;
  /// @required
  double tau = 1;
};

/// The posterior mode of each mean under the Laplace prior: the lasso, or soft thresholding at 1/τ.
std::vector<double> laplaceMode(const LaplaceModeOptions& options, const OnProgress& onProgress = {});

}  // namespace farrier
