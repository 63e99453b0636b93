#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "farrier/model.hpp"
#include "farrier/types.hpp"

// Sparse estimates of a covariance matrix. docs/covariance.md describes the methods.

namespace farrier {

/// The five methods of Carvalho, Polson and Scott (2009), and the sample covariance to measure them against.
enum class CovarianceMethod : std::uint8_t {
  horseshoe,
  lassoCholesky,
  lassoAnd,
  lassoOr,
  modelAverage,
  sample
};
constexpr auto namesOf(CovarianceMethod) {
  return std::array{"horseshoe", "lasso-cholesky", "lasso-and", "lasso-or", "model-average", "sample"};
}

/// What to do with NaN in `x`: refuse it, or use every observed cell and estimate the others.
enum class GapRule : std::uint8_t { refuse, estimate };
constexpr auto namesOf(GapRule) { return std::array{"refuse", "estimate"}; }

/// An option that the method does not use is refused.
struct CovarianceOptions {
  /// A row per observation. NaN marks a gap, which `missing` must allow.
  Matrix x;
  /// Of the columns. Default x1, x2, …
  std::optional<std::vector<std::string>> names;
  /// How the covariance is estimated. `"horseshoe"` and `"lasso-cholesky"` depend on the order of the
  /// columns.
  /// @label Method
  CovarianceMethod method = CovarianceMethod::horseshoe;
  /// Of the intervals of filled cells, and of those that decide the horseshoe's edges. Default 0.95.
  /// @label Interval level
  std::optional<double> level;
  /// For the horseshoe: the effective sample size that each regression must reach, or with gaps the chains
  /// together. Default 400.
  /// @flag Target ESS
  std::optional<double> targetEss;
  /// For the lassos: of the cross-validation in each regression. Default 10, or the rows if they are fewer.
  /// @flag Folds
  std::optional<int> folds;
  /// For `"model-average"`: the moves in each of its four searches. The default grows with the columns, and
  /// is raised if the searches disagree.
  /// @flag Iterations
  std::optional<int> iterations;
  /// For `"lasso-and"`, `"lasso-or"` and `"sample"`: the share of each variance to add to it. By default
  /// none, or 0.1 with a warning if there is no estimate without it.
  /// @flag Ridge
  std::optional<double> ridge;
  /// One seed gives one result, on any number of workers.
  /// @label Seed
  Seed seed = 1;
  /// How many threads run the regressions or searches: 0 for one per processor. The result is the same on any
  /// number.
  /// @native
  int threads = 1;
  /// `"estimate"` fits every observed cell, taking the gaps as missing at random, and fills them in.
  GapRule missing = GapRule::refuse;
};

/// Two columns that are related when all the others are held fixed.
struct Edge {
  /// Column numbers, from 0, with `from < to`.
  int from = 0;
  int to = 0;
  double partialCorrelation = 0;
  /// For the horseshoe: the interval of the partial correlation, which excludes 0.
  std::optional<double> lower;
  std::optional<double> upper;
  /// For `"model-average"`: the posterior probability of the edge, which is over one half.
  std::optional<double> probability;
};

/// Only the options that the method uses are present.
struct CovarianceSettings {
  CovarianceMethod method = CovarianceMethod::horseshoe;
  std::optional<double> level;
  std::optional<double> targetEss;
  std::optional<int> folds;
  std::optional<int> iterations;
  std::optional<double> ridge;
  Seed seed = 0;
  std::string version;
  GapRule missing = GapRule::refuse;
};

/// One entry per gap, row after row.
struct FilledCells {
  /// From 0.
  std::vector<int> row;
  std::vector<int> column;
  /// The expected value, given all that is observed.
  std::vector<double> mean;
  /// It allows for the uncertainty of the covariance.
  std::vector<double> se;
  /// With `upper`, an interval at `level`.
  std::vector<double> lower;
  std::vector<double> upper;
};

struct CovarianceFit {
  std::vector<std::string> names;
  std::vector<double> mean;
  /// Positive definite.
  Matrix covariance;
  /// The inverse of `covariance`.
  Matrix precision;
  Matrix correlation;
  /// With 1 on the diagonal.
  Matrix partialCorrelation;
  /// The strongest first.
  std::vector<Edge> edges;
  /// For `"model-average"`: the posterior probability of every edge.
  std::optional<Matrix> inclusion;
  /// For `impute`. It survives `JSON.stringify`.
  Model model;
  /// Only the options that the method uses are present.
  CovarianceSettings settings;
  std::vector<Warning> warnings;
  /// If `x` has gaps.
  std::optional<FilledCells> filled;
};

/// A positive definite covariance with a sparse inverse, also when the columns outnumber the rows.
CovarianceFit fitCovariance(const CovarianceOptions& options, const OnProgress& onProgress = {});

}  // namespace farrier
