#include <algorithm>
#include <optional>

#include "covariance/work.hpp"
#include "lasso/job.hpp"
#include "numerics/slices.hpp"

namespace farrier {
namespace {

/// With few rows, smaller penalties than this share of the largest interpolate, and would take most of the
/// time.
constexpr double shortPath = 0.005;
/// glmnet's. Near interpolation, each further digit costs more than all the rest, and moves no fold's choice.
constexpr double shortPathTolerance = 1e-7;

class LassoWork final : public CovarianceTask::Work {
 public:
  LassoWork(const Matrix& scaled, int column, const CovarianceSettings& settings) : columns_(scaled.columns) {
    const bool cholesky = settings.method == CovarianceMethod::lassoCholesky;
    for (int j = 0; j < (cholesky ? column : scaled.columns); ++j) {
      if (j != column) predictors_.push_back(j);
    }
    if (predictors_.empty()) return;
    const auto y = columnOf(scaled, column);
    const bool fewRows = scaled.rows < 2 * predictors_.size();
    // A neighbourhood is refitted without shrinkage, where the extra members of the minimum rule add only
    // noise.
    run_.emplace(LassoOptions{.x = selectColumns(scaled, predictors_),
                              .y = {y.begin(), y.end()},
                              .rule = cholesky ? PenaltyRule::minimum : PenaltyRule::oneStandardError,
                              .folds = std::min(*settings.folds, scaled.rows),
                              .pathRatio = fewRows ? std::optional(shortPath) : std::nullopt,
                              .tolerance = fewRows ? shortPathTolerance : LassoOptions().tolerance,
                              .seed = settings.seed});
  }

  double advance() override { return run_ ? run_->advance() : 1; }

  CovariancePart part() override {
    ColumnRegression regression{.coefficients = std::vector<double>(columns_)};
    if (!run_) return {.regression = regression};
    const LassoFit fit = run_->result();
    for (int k = 0; k < predictors_.size(); ++k) {
      regression.coefficients[predictors_[k]] = fit.coefficients.estimate[k];
    }
    // The held-out error, since the residuals of the fit itself vanish as the predictors approach the rows.
    const auto chosen = std::ranges::find(fit.path.penalty, fit.penalty) - fit.path.penalty.begin();
    regression.residualVariance = fit.validation->error[chosen];
    regression.penalty = fit.penalty;
    return {.regression = regression};
  }

 private:
  int columns_;
  std::vector<int> predictors_;
  std::optional<LassoRun> run_;
};

}  // namespace

std::unique_ptr<CovarianceTask::Work> lassoWork(const Matrix& scaled, int column,
                                                const CovarianceSettings& settings) {
  return std::make_unique<LassoWork>(scaled, column, settings);
}

}  // namespace farrier
