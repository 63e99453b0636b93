#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "farrier/prior.hpp"
#include "farrier/types.hpp"

namespace farrier {

/// How τ is chosen, for n means.
///
/// - `bayes`: integrated out under a half-Cauchy prior of scale `tauScale`.
/// - `truncated`: the same, with that prior truncated to [1/n, 1].
/// - `mmle`: marginal maximum likelihood, bounded below by 1/n.
/// - `cv`: the τ that best predicts each replicate from the others. Needs replicates.
/// - `threshold`: the share of means beyond √(`c1` log n) standard errors, over `c2`, and at least 1/n.
///   Needs `se` or replicates.
/// - `known`: pₙ/n, where pₙ is `expectedSignals`.
/// - `known-log`: (pₙ/n) √log(n/pₙ).
enum class TauRule { bayes, truncated, mmle, cv, threshold, known, knownLog };
constexpr auto namesOf(TauRule /*rule*/) {
  return std::array{"bayes", "truncated", "mmle", "cv", "threshold", "known", "known-log"};
}

enum class SignalRule { falseSignRate, shrinkage };
constexpr auto namesOf(SignalRule /*rule*/) { return std::array{"false-sign-rate", "shrinkage"}; }

enum class CenterRule { estimate };
constexpr auto namesOf(CenterRule /*rule*/) { return std::array{"estimate"}; }

enum class NoiseSource { perRow, estimated };
constexpr auto namesOf(NoiseSource /*source*/) { return std::array{"per-row", "estimated"}; }

/// Of one observation: one number, or one per mean. Left out, the noise level is estimated.
using StandardErrors = std::optional<std::variant<double, std::vector<double>>>;
using Center = std::variant<double, CenterRule>;

struct MeansOptions {
  /// One value per mean, or one row of replicates per mean.
  Matrix y;
  /// The standard error of one observation: one number, or one per mean (σ is then their median). Left out,
  /// the noise level σ is estimated under Jeffreys' prior.
  StandardErrors se;
  /// The value to shrink toward, or `"estimate"` for the one of highest marginal likelihood.
  /// @label Centre
  Center center = 0.0;
  /// The name of the prior on the effects, or an object with its name and parameters. Default `"horseshoe"`.
  /// @label Prior
  Prior prior = {};
  /// The global scale: a rule, or a fixed value.
  /// @flag Rule for τ
  std::variant<double, TauRule> tau = TauRule::bayes;
  /// The scale of τ's half-Cauchy prior, under `bayes` and `truncated`. Default 1.
  /// @flag Scale of τ
  std::optional<double> tauScale;
  /// How many means are not at the centre, for the rules `known` and `known-log`.
  /// @flag Expected signals
  std::optional<double> expectedSignals;
  /// For `threshold`: at least 2. Default 2.1.
  std::optional<double> c1;
  /// For `threshold`: at least 1. Default 1.1.
  std::optional<double> c2;
  /// The probability of each interval.
  /// @label Interval level
  double level = 0.95;
  /// Which means count as signals. They are those that a test finds at `falseSignRate`, whatever the prior,
  /// or those whose shrinkage is below one half.
  /// @flag Signal rule
  SignalRule signalRule = SignalRule::falseSignRate;
  /// The share of the signals that may be false: truly at the centre, or on its other side.
  /// @label False sign rate
  double falseSignRate = 0.05;
  /// How many independent draws of all the means to return.
  /// @flag Draws
  int draws = 0;
  /// For `draws` alone: nothing else is random.
  /// @flag Seed
  Seed seed = 1;
};

struct MeansSettings {
  Prior prior;
  std::variant<double, TauRule> tau;
  std::optional<double> tauScale;
  std::optional<double> expectedSignals;
  std::optional<double> c1;
  std::optional<double> c2;
  /// The common standard error, or how else the noise level was set.
  std::variant<double, NoiseSource> se;
  Center center;
  int replicates = 0;
  double level = 0;
  SignalRule signalRule = SignalRule::falseSignRate;
  double falseSignRate = 0;
  int draws = 0;
  Seed seed = 0;
  std::string version;
};

/// The posterior density of log tau, at increasing values of tau.
struct TauDensity {
  std::vector<double> tau;
  std::vector<double> density;
};

/// The range that an estimate of tau was held to.
struct TauBounds {
  double lower = 0;
  double upper = 0;
  bool reached = false;
};

/// The posterior of a prior's learnt parameter.
struct SparsitySummary {
  std::string name;
  double mean = 0;
  double sd = 0;
  double median = 0;
  double lower = 0;
  double upper = 0;
};

/// Each array has one entry per mean, in the order of `y`.
struct MeansFit {
  std::vector<double> mean;
  std::vector<double> sd;
  std::vector<double> median;
  std::vector<double> lower;
  std::vector<double> upper;
  /// E[κ | y]: 0 leaves the observation as it is, and 1 shrinks it to the centre.
  std::vector<double> shrinkage;
  /// The local false sign rate: the chance that θ is not on the side of the centre that the fit puts it.
  std::vector<double> lfsr;
  /// P(θ ≠ centre | y), under `discrete-mixture` only.
  std::optional<std::vector<double>> inclusion;
  /// Indices of the means that `signalRule` selects, the surest first.
  std::vector<int> signals;
  /// A τ that is fixed or plugged in has `logSd` 0 and an interval of no width; so has a known σ.
  ScaleSummary tau;
  /// The posterior density of log τ (natural), at increasing values of τ. Absent unless τ is integrated out.
  std::optional<TauDensity> tauDensity;
  /// The range that `mmle`, `cv` or `threshold` was held to, and whether τ sits on an end of it.
  std::optional<TauBounds> tauBounds;
  Summary sigma;
  /// The prior's `w`, `shape` or `delta`, when it was learnt.
  std::optional<SparsitySummary> sparsity;
  /// The value shrunk toward.
  double center = 0;
  /// The log marginal likelihood of `y`. An estimated σ enters with p(σ) = 1/σ exactly.
  double logEvidence = 0;
  /// False when τ or the centre was estimated and plugged in, which flatters `logEvidence`.
  bool evidenceComparable = true;
  /// One row per mean, and one column per draw.
  std::optional<Matrix> draws;
  MeansSettings settings;
  std::vector<Warning> warnings;
};

/// Shrinks many noisy estimates. It integrates by quadrature, so there is no Monte Carlo error.
MeansFit fitMeans(const MeansOptions& options, const OnProgress& onProgress = {});

struct MeansLikelihoodOptions {
  /// One value per mean, or one row of replicates per mean.
  Matrix y;
  /// Default `"horseshoe"`. Every parameter left out takes its default.
  Prior prior = {};
  std::vector<double> tau;
  std::vector<double> sigma;
};

/// Each matrix has one row per `tau` and one column per `sigma`.
struct MeansLikelihood {
  /// log p(y | τ, σ), with the means integrated out.
  Matrix logLikelihood;
  /// The log joint density of y, log τ and log σ under the default priors. Subtracting the `logEvidence` of
  /// `fitMeans` with σ estimated gives the log posterior density.
  Matrix logJoint;
};

/// The marginal likelihood of τ and σ on a grid, for plots.
MeansLikelihood meansLikelihood(const MeansLikelihoodOptions& options, const OnProgress& onProgress = {});

}  // namespace farrier
