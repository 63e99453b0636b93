#include "numerics/basis.hpp"
#include "numerics/eigen.hpp"
#include "numerics/ordering.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"
#include "regression/transitions/collapsed.hpp"
#include "regression/transitions/transitions.hpp"

// Given u, and with the flat columns projected out, y ~ N(0, sigma^2 M) where M = I + X diag(v) X'. This is
// the one step that can cross between sigma near 0, where the fit interpolates, and the rest of the
// posterior.

namespace farrier {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

/// The regression on the penalised columns alone, in as few rows as it needs.
struct Reduced {
  Matrix x;
  std::vector<double> y;
  double droppedSquares = 0;
  std::vector<int> flatColumns;
};

Reduced reduce(const State& state) {
  const std::vector<int> all = indicesUpTo(state.columns);
  Reduced data{selectColumns(state.design.matrix(), std::span(all).subspan(state.firstPenalized)),
               state.response, state.problem.droppedSquares};
  Basis flat;
  for (int j = 0; j < state.firstPenalized; ++j) {
    if (state.precision(j) > 0) {
      addScaled(state.design.column(j), -state.beta[j], data.y);
    } else {
      flat.add(columnOf(state.design.matrix(), j));
      data.flatColumns.push_back(j);
    }
  }
  flat.project(data.y);
  for (int j = 0; j < data.x.columns; ++j) flat.project(columnOf(data.x, j));
  if (data.x.rows > state.columns) data.droppedSquares += dropRedundantRows(data.x, data.y);
  return data;
}

/// The posterior at one value of tau.
struct Evaluation {
  double tau;
  double logDensity = -infinity;
  Eigen::LLT<MatrixXd> factor;
  /// The conditional of sigma^2.
  SigmaPrior noise;
};

class Marginal {
 public:
  Marginal(const State& state, const Reduced& data) : state_(state), data_(data) {
    if (state.problem.slabPrecision == 0) unitCovariance_ = covariance(1);
  }

  VectorXd priorSds(double tau) const {
    VectorXd sds(data_.x.columns);
    for (int j = 0; j < sds.size(); ++j)
      sds[j] = std::sqrt(state_.slabbed(square(tau) * state_.u[state_.firstPenalized + j]));
    return sds;
  }

  Evaluation at(double tau) const {
    Evaluation result{.tau = tau, .noise = state_.sigmaPriorGivenFree()};
    MatrixXd m =
        state_.problem.slabPrecision == 0 ? MatrixXd(square(tau) * unitCovariance_) : covariance(tau);
    if (!(m.trace() < largestTrace)) return result;
    m.diagonal().array() += 1;
    result.factor.compute(m);
    const VectorXd y = view(data_.y);
    const double squares = y.dot(result.factor.solve(y)) + data_.droppedSquares;
    result.noise.shape += (state_.problem.observations - static_cast<double>(data_.flatColumns.size())) / 2;
    result.noise.scale += squares / 2;
    result.logDensity = state_.logTauPrior(tau);
    result.logDensity -=
        state_.problem.hasSigma() ? result.noise.shape * std::log(result.noise.scale) : squares / 2;
    result.logDensity -= halfLogDeterminant(result.factor);
    return result;
  }

 private:
  MatrixXd covariance(double tau) const { return lowerCovariance(data_.x, priorSds(tau)); }

  const State& state_;
  const Reduced& data_;
  MatrixXd unitCovariance_;
};

}  // namespace

int blockProposals(const RegressionProblem& problem) {
  if (problem.tauIsFixed) return 0;
  // Without a slab, one product X diag(u) X' serves every tau, and the wider X is, the more tries it pays
  // for.
  return problem.slabPrecision > 0 ? 2 : std::clamp(2 * problem.x.columns / problem.x.rows, 2, 30);
}

void blockStep(State& state) {
  const Reduced data = reduce(state);
  const Marginal marginal(state, data);
  Evaluation current = marginal.at(state.tau);
  if (current.logDensity == -infinity) return;
  for (int tries = blockProposals(state.problem); tries > 0; --tries) {
    const double reach = tries % 2 == 0 ? 0.5 : 4;
    Evaluation proposed = marginal.at(current.tau * std::exp(reach * state.random.normal()));
    if (proposed.logDensity - current.logDensity > -state.random.exponential()) current = std::move(proposed);
  }
  if (state.problem.hasSigma()) {
    const double sigma = std::sqrt(current.noise.scale / state.random.gamma(current.noise.shape));
    if (sigma < smallestSigma) return;
    state.sigma = sigma;
  }
  state.tau = current.tau;
  const std::vector<double> beta =
      drawCollapsed(data.x, data.y, marginal.priorSds(state.tau), current.factor, state.sigma, state.random);
  std::ranges::copy(beta, state.beta.begin() + state.firstPenalized);
  state.recomputeResidual();
  drawJointly(state, data.flatColumns);
}

}  // namespace farrier
