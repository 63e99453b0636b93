#pragma once

#include <array>
#include <cstdint>
#include <memory>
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
CovarianceFit fitCovariance(const CovarianceOptions& options);

// The same fit in independent tasks, for progress, cancelling and several workers: a regression per column,
// a search or a chain. Run each of `planCovariance(options).tasks` tasks, and give their parts, in order, to
// `combineCovariance`.

struct NormalByPrecision {
  std::vector<double> mean;
  Matrix precision;
};

struct CovariancePlan {
  int tasks = 0;
  CovarianceSettings settings;
  /// If there are gaps: a first estimate for the standardised columns, from which every method starts.
  std::optional<NormalByPrecision> start;
};

/// Checks the data and the options.
CovariancePlan planCovariance(const CovarianceOptions& options);

/// One standardised column on others.
struct ColumnRegression {
  /// One per column of x, and 0 for those that are not predictors.
  std::vector<double> coefficients;
  double residualVariance = 1;
  /// For the horseshoe: draws of (-beta, 1) / sigma, this column's row of the precision's Cholesky factor,
  /// entry after entry.
  std::vector<float> draws;
  bool converged = true;
  /// For a lasso.
  double penalty = 0;
};

/// `edges` holds the two ends of each edge in turn. `score` is the log posterior less that of the empty
/// graph.
struct ScoredGraph {
  std::vector<std::uint8_t> edges;
  double score = 0;
};

struct GraphFindings {
  /// The most probable graphs that a search met.
  std::vector<ScoredGraph> best;
  /// A sample from the posterior, which stands for all the graphs that are not among the best.
  std::vector<ScoredGraph> sample;
};

/// Of each standardised gap, row after row.
struct GapMoments {
  std::vector<double> mean;
  std::vector<double> variance;
};

/// What one chain of the horseshoe learns of data with gaps.
struct GapChainDraws {
  std::vector<ColumnRegression> regressions;
  std::vector<double> mean;
  GapMoments gaps;
  /// Draws of some of what is reported, one quantity after another, by which the chains are compared.
  std::vector<float> watched;
  /// The least effective sample size among them.
  double ess = 0;
};

/// Holds the one that the method makes.
struct CovariancePart {
  std::optional<ColumnRegression> regression;
  std::optional<GraphFindings> graphs;
  std::optional<GapChainDraws> chain;
};

class CovarianceTask {
 public:
  CovarianceTask(const CovarianceOptions& options, const CovariancePlan& plan, int index);
  ~CovarianceTask();

  /// Takes a short step. Returns the share of the task that is done, which is 1 when `part` may be called,
  /// once.
  double advance();
  CovariancePart part();

  /// What each method implements.
  struct Work;

 private:
  std::unique_ptr<Work> work_;
};

CovarianceFit combineCovariance(const CovarianceOptions& options, const CovariancePlan& plan,
                                const std::vector<CovariancePart>& parts);

}  // namespace farrier
