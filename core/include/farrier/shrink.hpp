#pragma once

#include <optional>
#include <string>
#include <vector>

#include "farrier/prior.hpp"
#include "farrier/types.hpp"

namespace farrier {

struct ShrinkOptions {
  std::vector<double> y;
  /// The global scale, in units of σ.
  /// @required
  double tau = 1;
  /// Default `"horseshoe"`. Every parameter left out takes its default.
  Prior prior = {};
  /// The standard deviation of the noise.
  double sigma = 1;
  /// The probability of each interval.
  double level = 0.95;
};

struct ShrinkSettings {
  Prior prior;
  double tau = 0;
  double sigma = 0;
  double level = 0;
  std::string version;
};

/// One entry per value of `y`.
struct ShrinkResult {
  std::vector<double> mean;
  std::vector<double> variance;
  std::vector<double> median;
  std::vector<double> lower;
  std::vector<double> upper;
  /// log m(y), where m is the density of y with θ integrated out.
  std::vector<double> logMarginal;
  /// d log m(y) / dy. By Tweedie's formula the mean is y + σ² × score.
  std::vector<double> score;
  /// E[κ | y]: 0 leaves y as it is, and 1 shrinks it to 0.
  std::vector<double> shrinkage;
  /// The local false sign rate, min(P(θ ≤ 0), P(θ ≥ 0)).
  std::vector<double> lfsr;
  /// P(θ ≠ 0 | y), under `discrete-mixture` only.
  std::optional<std::vector<double>> inclusion;
  ShrinkSettings settings;
  std::vector<Warning> warnings;
};

/// The posterior of θ at each y ~ N(θ, σ²), for a fixed τ.
ShrinkResult shrink(const ShrinkOptions& options, const OnProgress& onProgress = {});

struct PriorDensityOptions {
  /// Default `"horseshoe"`. Every parameter left out takes its default.
  Prior prior = {};
  double tau = 1;
  /// Where to evaluate the density of θ, in units of σ.
  std::vector<double> theta = {};
  /// Where to evaluate the density of the shrinkage κ = 1 / (1 + τ²u), each between 0 and 1.
  std::vector<double> kappa = {};
};

struct KappaAtom {
  double kappa = 0;
  double mass = 0;
};

struct PriorDensity {
  /// The density at each `theta`. It is `Infinity` at 0 for a prior with a pole there.
  std::vector<double> theta;
  /// The density at each `kappa`.
  std::vector<double> kappa;
  /// A point mass that the densities leave out: at κ = 1 and θ = 0 for `discrete-mixture`, in κ for `normal`.
  std::optional<KappaAtom> atom;
};

/// A prior's densities of θ and of κ, for plots. Its score function is `shrink`'s `score`.
PriorDensity priorDensity(const PriorDensityOptions& options, const OnProgress& onProgress = {});

}  // namespace farrier
