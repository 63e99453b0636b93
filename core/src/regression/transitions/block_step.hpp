#pragma once

#include "designs/dense.hpp"
#include "numerics/column_space.hpp"
#include "numerics/slices.hpp"
#include "regression/transition.hpp"
#include "regression/transitions/collapsed.hpp"
#include "regression/transitions/joint_draw.hpp"

// Given u, and with the flat columns projected out, y ~ N(0, sigma^2 M) where M = I + X diag(v) X'.

namespace farrier {

/// The regression on the penalised columns alone, in as few rows as it needs.
struct PenalizedPart {
  PenalizedPart(const State& state, const DenseDesign& design)
      : y(design.weightedTarget()), droppedSquares(state.problem.droppedSquares) {
    const std::vector<int> all = indicesUpTo(state.columns);
    x = design.weightedColumns(std::span(all).subspan(state.firstPenalized));
    std::vector<int> others;
    for (int j = 0; j < state.firstPenalized; ++j)
      (state.precision(j) > 0 ? others : flatColumns).push_back(j);
    addScaled(design.along(others, selectEntries(state.beta, others)).direction, -1, y);
    const ColumnSpace flat(design.weightedColumns(flatColumns));
    flat.project(y);
    for (int j = 0; j < x.columns; ++j) flat.project(columnOf(x, j));
    if (x.rows > state.columns) droppedSquares += dropRedundantRows(x, y);
  }

  Matrix x;
  std::vector<double> y;
  double droppedSquares;
  std::vector<int> flatColumns;
};

/// The posterior at one value of tau.
struct TauEvaluation {
  double tau;
  double logDensity = -infinity;
  Eigen::LLT<Eigen::MatrixXd> factor;
  /// The conditional of sigma^2.
  SigmaPrior noise;
};

class TauMarginal {
 public:
  TauMarginal(const State& state, const PenalizedPart& data) : state_(state), data_(data) {
    if (state.slabPrecision == 0) unitCovariance_ = covariance(1);
  }

  Eigen::VectorXd sdsAt(double tau) const { return priorSds(state_, tau).tail(data_.x.columns); }

  TauEvaluation at(double tau) const {
    TauEvaluation result{.tau = tau, .noise = state_.sigmaPriorGivenFree()};
    if (!factorMarginal(
            state_.slabPrecision == 0 ? Eigen::MatrixXd(square(tau) * unitCovariance_) : covariance(tau),
            result.factor))
      return result;
    const Eigen::VectorXd y = view(data_.y);
    const double squares = y.dot(result.factor.solve(y)) + data_.droppedSquares;
    result.noise.shape += (state_.problem.observations - static_cast<double>(data_.flatColumns.size())) / 2;
    result.noise.scale += squares / 2;
    result.logDensity = state_.logTauPrior(tau);
    result.logDensity -=
        state_.traits.hasSigma ? result.noise.shape * std::log(result.noise.scale) : squares / 2;
    result.logDensity -= halfLogDeterminant(result.factor);
    return result;
  }

 private:
  Eigen::MatrixXd covariance(double tau) const { return lowerCovariance(data_.x, sdsAt(tau)); }

  const State& state_;
  const PenalizedPart& data_;
  Eigen::MatrixXd unitCovariance_;
};

/// Updates tau with sigma and the coefficients integrated out, and then draws all of those. This is the one
/// step that can cross between sigma near 0, where the fit interpolates, and the rest of the posterior.
class BlockStep final : public Transition<DenseDesign> {
 public:
  static bool applies(const State& state) {
    return state.problem.penalizedColumns() > 0 && !isSparse(state.problem.x) &&
           costOf(state.problem) <= dearestCollapsedStep;
  }
  explicit BlockStep(const State& state)
      : Transition<DenseDesign>(
            "block step", {.passes = Passes::last, .cost = costOf(state.problem), .occasional = true}) {}

  Tally apply(State& state, DenseDesign& design, const Turn& /*turn*/) override {
    const PenalizedPart data(state, design);
    const TauMarginal marginal(state, data);
    TauEvaluation current = marginal.at(state.tau);
    if (current.logDensity == -infinity) return Tally::of(false);
    for (int tries = proposals(state.problem); tries > 0; --tries) {
      const double reach = tries % 2 == 0 ? 0.5 : 4;
      TauEvaluation proposed = marginal.at(current.tau * std::exp(reach * state.random.normal()));
      if (proposed.logDensity - current.logDensity > -state.random.exponential())
        current = std::move(proposed);
    }
    if (state.traits.hasSigma) {
      const double sigma = std::sqrt(current.noise.scale / state.random.gamma(current.noise.shape));
      if (sigma < smallestSigma) return Tally::of(false);
      state.sigma = sigma;
    }
    state.tau = current.tau;
    const std::vector<double> beta =
        drawCollapsed(data.x, data.y, marginal.sdsAt(state.tau), current.factor, state.sigma, state.random);
    std::ranges::copy(beta, state.beta.begin() + state.firstPenalized);
    design.refresh(state.beta);
    drawJointly(state, design, data.flatColumns);
    return Tally::of(true);
  }

  /// As the classes separate, the stretches of the log odds take its place.
  double share(double merit, const Tuning& tuning) const override {
    return merit * square(1 - tuning.separation);
  }

 private:
  /// How many values of tau it tries.
  static int proposals(const RegressionProblem& problem) {
    if (problem.tauIsFixed) return 0;
    // Without a slab, one product X diag(u) X' serves every tau, and the wider X is, the more tries it pays
    // for.
    return problem.slabPrecision > 0 ? 2 : std::clamp(2 * problem.x.columns / problem.x.rows, 2, 30);
  }

  static double costOf(const RegressionProblem& problem) {
    const double rows = problem.x.rows;
    const double columns = problem.x.columns;
    const double size = std::min(rows, columns);
    const double evaluations = 1 + proposals(problem);
    const double products = problem.slabPrecision > 0 ? evaluations : 1;
    const double reduction = rows > columns ? 4 * rows * square(columns) : 0;
    return reduction + 2 * products * square(size) * columns + evaluations * square(size) * (size + 100) +
           20 * rows * columns;
  }
};

}  // namespace farrier
