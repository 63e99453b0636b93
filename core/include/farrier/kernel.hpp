#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "farrier/model.hpp"
#include "farrier/regression.hpp"
#include "farrier/types.hpp"

// A curve or surface as a sparse sum of Gaussian kernels centred on the data. docs/curves.md has the model.

namespace farrier {

/// `rvm` is Tipping's relevance vector machine.
enum class KernelMethod : std::uint8_t { horseshoe, rvm };
constexpr auto namesOf(KernelMethod) { return std::array{"horseshoe", "rvm"}; }

/// By marginal likelihood, or so that the kernel is exp(-d^2 / median d^2), which is often too wide.
enum class BandwidthRule : std::uint8_t { evidence, median };
constexpr auto namesOf(BandwidthRule) { return std::array{"evidence", "median"}; }

/// The h of the kernel exp(-d^2 / 2h^2), in the units of x: a rule, one number, or one per column.
using Bandwidth = std::variant<BandwidthRule, double, std::vector<double>>;

struct KernelOptions {
  /// One number per row, or a row of numbers for inputs of more dimensions.
  Matrix x;
  std::vector<double> y;
  /// Of the columns of `x`, so that `predict` can match them.
  std::optional<std::vector<std::string>> names;
  /// The horseshoe, or Tipping's relevance vector machine.
  /// @label Method
  KernelMethod method = KernelMethod::horseshoe;
  /// The h of the kernel exp(−d²/2h²), in the units of `x`. It is one number, or one per column, or a rule:
  /// `"evidence"` goes by marginal likelihood, and may warp uneven inputs; `"median"` gives exp(−d²/median
  /// d²), often too wide.
  /// @label Bandwidth
  Bandwidth bandwidth = BandwidthRule::evidence;
  /// The most kernels. With more distinct inputs than this, an evenly spread subset carries them.
  /// @label Most kernels
  int maxCenters = 200;
  /// The probability of each interval.
  /// @label Interval level
  double level = 0.95;
  /// For the horseshoe. Default 4.
  std::optional<int> chains;
  /// The effective sample size that the horseshoe must reach. Default 400.
  /// @flag Target ESS
  std::optional<double> targetEss;
  /// One seed gives one result, on any number of workers.
  /// @label Seed
  Seed seed = 1;
  /// How many threads run the chains: 0 for one per processor. The result is the same on any number.
  /// @native
  int threads = 1;
  /// For the horseshoe: the scale of τ's half-Cauchy prior, with each kernel standardised. By default it is 1
  /// under `"evidence"`, and otherwise is set for about ten kernels that matter.
  /// @flag Scale of τ's prior
  std::optional<double> tauScale;
};

struct KernelSettings {
  KernelMethod method = KernelMethod::horseshoe;
  Bandwidth bandwidth;
  int maxCenters = 0;
  double level = 0;
  std::optional<int> chains;
  std::optional<double> targetEss;
  Seed seed = 0;
  std::string version;
  /// Unless it follows from the number of kernels.
  std::optional<double> tauScale;
};

struct KernelFit {
  /// The curve at each row of `x`, with pointwise bands. `predict` gives it elsewhere.
  Prediction fitted;
  /// One per column of `x`, in its units or, if it has a `warp`, in those of the warped column.
  std::vector<double> bandwidth;
  /// One row per kernel. For `"rvm"`, only the relevance vectors.
  Matrix centers;
  /// The posterior mean weight of each kernel.
  std::vector<double> weights;
  double intercept = 0;
  /// The standard deviation of the noise: its posterior median, or for `"rvm"` its most likely value.
  double sigma = 0;
  bool converged = false;
  /// For `predict`. It survives `JSON.stringify`.
  Model model;
  KernelSettings settings;
  std::vector<Warning> warnings;
  /// If uneven inputs were evened out.
  std::optional<Warp> warp;
};

/// A curve or surface, with bands, as a sparse sum of Gaussian kernels centred on the data.
KernelFit fitKernel(const KernelOptions& options, const OnProgress& onProgress = {});

}  // namespace farrier
