#include "regression/transitions/collapsed.hpp"

#include "numerics/outer_product.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {

Eigen::MatrixXd lowerCovariance(const Matrix& x, const Eigen::VectorXd& sds) {
  const Eigen::MatrixXd scaled = view(x) * sds.asDiagonal();
  Eigen::MatrixXd result = Eigen::MatrixXd::Zero(x.rows, x.rows);
  addOuterProduct(scaled, 1, result);
  return result;
}

Eigen::VectorXd priorSds(const State& state, double tau) {
  Eigen::VectorXd sds = Eigen::VectorXd::Zero(state.columns);
  const int count = state.columns - state.firstPenalized;
  const auto v = square(tau) * view(state.u).tail(count).array();
  sds.tail(count) = (v / (1 + v * state.slabPrecision)).sqrt();
  return sds;
}

bool factorMarginal(Eigen::MatrixXd covariance, Eigen::LLT<Eigen::MatrixXd>& factor) {
  constexpr double largestTrace = 1e12;
  if (!(covariance.trace() < largestTrace)) return false;
  covariance.diagonal().array() += 1;
  factor.compute(covariance);
  return true;
}

double halfLogDeterminant(const Eigen::LLT<Eigen::MatrixXd>& factor) {
  double sum = 0;
  for (const double pivot : factor.matrixLLT().diagonal()) sum += std::log(pivot);
  return sum;
}

// Bhattacharya, Chakraborty and Mallick (2016): draw from the prior, and correct by the data's discrepancy.
std::vector<double> drawCollapsed(const Matrix& x, std::span<const double> y, const Eigen::VectorXd& sds,
                                  const Eigen::LLT<Eigen::MatrixXd>& factor, double sigma, Random& random) {
  std::vector<double> beta(x.columns);
  Eigen::VectorXd discrepancy = view(y);
  const std::span<double> entries(discrepancy.data(), y.size());
  for (double& entry : entries) entry -= sigma * random.normal();
  for (int j = 0; j < x.columns; ++j) {
    beta[j] = sigma * sds[j] * random.normal();
    addScaled(columnOf(x, j), -beta[j], entries);
  }
  const std::vector<double> solved = toVector(factor.solve(discrepancy));
  for (int j = 0; j < x.columns; ++j) beta[j] += square(sds[j]) * dot(columnOf(x, j), solved);
  return beta;
}

}  // namespace farrier
