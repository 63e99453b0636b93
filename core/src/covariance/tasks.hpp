#pragma once

#include <memory>

#include "farrier/covariance.hpp"

namespace farrier {

// A covariance is fitted in independent tasks: a regression per column,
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

/// A task's answer. Only one member is set: `graphs` by model averaging, `chain` by the horseshoe on data
/// with gaps, and `regression` otherwise.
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
