#pragma once

#include <Eigen/Cholesky>

#include "numerics/eigen.hpp"
#include "numerics/random.hpp"
#include "regression/state.hpp"

// With beta_j ~ N(0, sigma^2 sd_j^2) integrated out, y ~ N(0, sigma^2 M) where M = I + X diag(sd^2) X'.

namespace farrier {

/// A step of more multiplications than this would keep a worker busy for seconds.
inline constexpr double dearestCollapsedStep = 1e10;

/// The prior sd over sigma of every coefficient, were tau at this value; 0 for the free ones.
Eigen::VectorXd priorSds(const State& state, double tau);

/// The lower triangle of M - I.
Eigen::MatrixXd lowerCovariance(const Matrix& x, const Eigen::VectorXd& sds);

/// Factors M, given that triangle. Returns false if M is so large that its rounding would swamp its identity:
/// a step neither enters nor leaves that region.
bool factorMarginal(Eigen::MatrixXd covariance, Eigen::LLT<Eigen::MatrixXd>& factor);

double halfLogDeterminant(const Eigen::LLT<Eigen::MatrixXd>& factor);

/// A draw of beta given y, from the factor of M.
std::vector<double> drawCollapsed(const Matrix& x, std::span<const double> y, const Eigen::VectorXd& sds,
                                  const Eigen::LLT<Eigen::MatrixXd>& factor, double sigma, Random& random);

}  // namespace farrier
