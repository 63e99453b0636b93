#include "averaging/posterior_draws.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

#include "averaging/subset.hpp"
#include "model/draws.hpp"

namespace farrier::averaging {
namespace {

/// On the correlation scale.
class LeastSquares {
 public:
  LeastSquares(const ModelSpace& space, const std::vector<int>& columns) {
    const int size = static_cast<int>(columns.size());
    Eigen::MatrixXd gram(size, size);
    Eigen::VectorXd withOutcome(size);
    for (int b = 0; b < size; ++b) {
      const Eigen::VectorXd& correlations = space.correlations(columns[b]);
      for (int a = 0; a < size; ++a) gram(a, b) = correlations[columns[a]];
      withOutcome[b] = correlations[space.outcome()];
    }
    // Each column was independent of those before it, which does not quite bound the least eigenvalue.
    gram.diagonal().array() += 1e-14;
    factor_.compute(gram);
    estimate = factor_.solve(withOutcome);
    residual = 1 - estimate.dot(withOutcome);
  }

  /// A draw from N(0, gram^-1).
  Eigen::VectorXd drawError(Random& random) const {
    Eigen::VectorXd error(estimate.size());
    for (double& value : error) value = random.normal();
    factor_.matrixU().solveInPlace(error);
    return error;
  }

  Eigen::VectorXd estimate;
  double residual;

 private:
  Eigen::LLT<Eigen::MatrixXd> factor_;
};

}  // namespace

PackedDraws drawParameters(const ModelSpace& space, const std::vector<std::vector<int>>& models,
                           Random random) {
  const auto& center = space.standardization.center;
  const auto& scale = space.standardization.scale;
  const double rows = space.data.rows;
  const LeastSquares null(space, space.forced);
  Matrix coefficients = Matrix::zeros(static_cast<int>(models.size()), space.columns());
  std::vector<double> baseline;
  std::vector<double> sigma;
  for (int draw = 0; draw < coefficients.rows; ++draw) {
    std::vector<int> columns = space.forced;
    columns.insert(columns.end(), models[draw].begin(), models[draw].end());
    const LeastSquares full(space, columns);
    const ModelFit fit{static_cast<int>(models[draw].size()),
                       std::clamp(full.residual / null.residual, leastUnexplained, 1.0)};
    const double s = space.prior.drawS(fit, random);
    const double residual = null.residual * std::lerp(1, fit.unexplained, s);
    const double noise = std::sqrt(residual / 2 / random.gamma(space.prior.freedom() / 2.0));
    // The mean and the covariance are each s times the full model's, plus 1 - s times the null model's.
    Eigen::VectorXd beta = s * full.estimate + noise * std::sqrt(s) * full.drawError(random);
    beta.head(null.estimate.size()) +=
        (1 - s) * null.estimate + noise * std::sqrt(1 - s) * null.drawError(random);
    for (int k = 0; k < columns.size(); ++k) {
      coefficients(draw, columns[k]) = beta[k] * scale.back() / scale[columns[k]];
    }
    sigma.push_back(noise * std::sqrt(rows - 1) * scale.back());
    baseline.push_back(center.back() + sigma.back() / std::sqrt(rows) * random.normal());
  }
  return packDraws(coefficients, baseline, sigma);
}

}  // namespace farrier::averaging
