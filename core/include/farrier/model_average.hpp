#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "farrier/family.hpp"
#include "farrier/model.hpp"
#include "farrier/types.hpp"

namespace farrier {

enum class ModelSearch : std::uint8_t { enumerate, mcmc };
constexpr auto namesOf(ModelSearch) { return std::array{"enumerate", "mcmc"}; }

/// Each column is in the model with probability w ~ Beta(a, b). The default makes every size equally likely.
struct SizePrior {
  /// @required
  double a = 1;
  /// @required
  double b = 1;
};

/// Gaussian regression on every subset of the columns, under the null-based Zellner-Siow prior.
struct ModelAverageOptions {
  /// One row per observation and one column per predictor.
  Matrix x;
  std::vector<double> y;
  /// Distinct names for the columns of `x`. Default `x1`, `x2`, …
  std::optional<std::vector<std::string>> names;
  /// Columns that are in every model, with flat priors.
  std::vector<ColumnRef> unpenalized = {};
  /// Each column is in with probability w ~ Beta(a, b). Default 1 and 1, which makes every size equally
  /// likely.
  SizePrior sizePrior = {};
  /// Default `"enumerate"`, which is exact, for up to 16 columns to choose from. It takes at most 25.
  std::optional<ModelSearch> method;
  /// MCMC ends when no inclusion probability has a larger Monte Carlo standard error.
  double targetMcse = 0.01;
  /// The most sweeps of each chain after warm-up. The default falls from 100,000 to 1,000 as `x` grows.
  std::optional<int> maxIterations;
  /// How many of the most probable models to list.
  int bestModels = 10;
  /// After enumeration it affects only the draws saved in `model`.
  Seed seed = 1;
};

/// One entry per column of `x`, in the data's own units. A model without the column counts as 0.
struct AveragedCoefficients {
  std::vector<std::string> name;
  std::vector<double> mean;
  std::vector<double> sd;
  /// The posterior probability that the column is in the model.
  std::vector<double> inclusion;
  /// The Monte Carlo standard error of `inclusion`; 0 after enumeration.
  std::vector<double> inclusionMcse;
};

struct RankedModel {
  /// Indices into the columns of `x`, without the unpenalised ones.
  std::vector<int> columns;
  std::vector<std::string> names;
  double probability = 0;
  /// Against the model of the intercept and the unpenalised columns. Exact under either method.
  double logBayesFactor = 0;
  double rSquared = 0;
};

struct ModelAverageSettings {
  std::vector<std::string> unpenalized;
  SizePrior sizePrior;
  ModelSearch method = ModelSearch::enumerate;
  /// These two are absent after enumeration.
  std::optional<double> targetMcse;
  std::optional<int> maxIterations;
  int bestModels = 0;
  Seed seed = 0;
  std::string version;
};

struct ModelAverageFit {
  AveragedCoefficients coefficients;
  double intercept = 0;
  /// The square root of the posterior mean of σ².
  double sigma = 0;
  /// Entry k is the probability that k columns are chosen, up to the largest k that was met.
  std::vector<double> sizeProbability;
  /// The most probable first.
  std::vector<RankedModel> bestModels;
  /// How many models were enumerated, or how many sweeps of all chains were averaged.
  double visits = 0;
  bool converged = true;
  Model model;
  ModelAverageSettings settings;
  std::vector<Warning> warnings;
};

/// Bayesian model averaging of Gaussian regressions on subsets of the columns, under Zellner–Siow priors.
ModelAverageFit fitModelAverage(ModelAverageOptions options, const OnProgress& onProgress = {});

}  // namespace farrier
