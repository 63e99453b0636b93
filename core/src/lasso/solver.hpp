#pragma once

#include <Eigen/Core>
#include <vector>

#include "designs/predictor_columns.hpp"
#include "families/curvature.hpp"
#include "lasso/problem.hpp"

namespace farrier::lasso {

/// A solution in the data's own units. Entry e of the coefficients is that of column e % p of x, in the
/// linear predictor e / p, which is its baseline plus the sum of its coefficients times x - center.
struct Solution {
  /// Those that are not 0.
  std::vector<int> entries;
  std::vector<double> coefficients;
  std::vector<double> baselines;
  /// The family's own parameters.
  std::vector<double> own;
  double devianceExplained = 0;
  bool converged = true;
};

/// For rows in the data's own units, with their offsets.
std::vector<double> linearPredictor(const Solution& solution, const Matrix& x,
                                    const Standardization& standardization, const Outcome& outcome);

/// Follows the path downward, starting each penalty from the solution of the last.
///
/// Descent runs on a working set of columns through their Gram matrix, so its sweeps never touch the rows,
/// unless x is sparse and the set is large.
/// A column joins the set when it violates the optimality conditions. Those that pass the strong rule of
/// Tibshirani et al. (2012) are tried first, so all of x is usually read once per penalty.
class Solver {
 public:
  /// Fits the intercept and the unpenalised columns.
  explicit Solver(Problem problem);
  Solver(const Solver&) = delete;

  const Standardization& standardization() const { return problem_.standardization; }
  /// The least penalty at which every penalised coefficient is 0.
  double largestPenalty() const { return largestPenalty_; }
  /// `penalty` must not exceed that of the previous call.
  Solution solve(double penalty);

 private:
  bool worksOnRows() const;
  void admit(int column);
  /// Returns whether there were any.
  bool admitViolators(const std::vector<int>& candidates, double penalty);
  void updateSlopes(const std::vector<int>& columns);
  /// Proximal Newton steps on the working set. For a measurement the first is exact.
  void fitWorkingSet(double penalty);
  /// Moves toward `target` as far as lowers the objective, and returns the share of the way it went.
  double stepToward(const Eigen::VectorXd& target, const Eigen::VectorXd& penalties);
  /// A Newton step in each of the family's own parameters. Returns the fall in the mean deviance.
  double improveOwn();
  void setLinearPredictor(Eigen::VectorXd eta);
  void fillGramColumn(int k);
  void reweight();
  double meanDeviance(const Eigen::VectorXd& eta) const;
  double factorOf(int column) const { return problem_.factor[column / columns_.predictors]; }
  Solution solution() const;

  Problem problem_;
  const FamilyDefinition& family_;
  std::unique_ptr<Likelihood> likelihood_;
  PredictorColumns columns_;
  double totalWeight_;
  std::vector<double> own_;
  double nullDeviance_ = 0;
  double largestPenalty_ = 0;
  double lastPenalty_ = 0;
  bool converged_ = true;

  std::vector<int> working_;
  std::vector<bool> isWorking_;
  /// One entry per column of the working set.
  Eigen::VectorXd beta_;
  /// Its top left corner is X' H X / n over the working set, where the curvature H may lag behind `eta_`.
  Eigen::MatrixXd gram_;
  std::optional<Curvature> curvature_;

  Eigen::VectorXd eta_;
  /// The mean over rows, at `eta_`.
  double deviance_ = 0;
  /// The score over n.
  Eigen::VectorXd residual_;
  /// The diagonal of the curvature over n.
  Eigen::VectorXd diagonal_;
  /// x_j' residual_ for every column, as last computed.
  std::vector<double> slope_;
};

}  // namespace farrier::lasso
