#pragma once

#include <Eigen/Cholesky>

#include "designs/likelihood_fit.hpp"
#include "numerics/eigen.hpp"
#include "numerics/hamiltonian.hpp"
#include "regression/transition.hpp"

namespace farrier {

/// Some coefficients, in coordinates where the frozen curvature and the prior make them standard normal.
class WhitenedCoefficients {
 public:
  WhitenedCoefficients(State& state, LikelihoodFit& fit, std::vector<int> columns)
      : state_(state), fit_(fit), columns_(std::move(columns)), change_(size()) {
    Eigen::MatrixXd precision(size(), size());
    for (int a = 0; a < size(); ++a) {
      for (int b = 0; b < a; ++b) precision(a, b) = fit.cross(columns_[a], columns_[b]);
      precision(a, a) = fit.squaredNorm(columns_[a]) * (1 + 1e-9) + state.precision(columns_[a]);
    }
    factor_.compute(precision);
  }

  int size() const { return static_cast<int>(columns_.size()); }
  bool isUsable() const { return size() > 0 && factor_.info() == Eigen::Success; }

  /// It leaves the point as the fit's trial.
  double logDensity(Values point, std::span<double> gradient) {
    change_ = factor_.matrixU().solve(view(point));
    const bool moved = dot(point, point) > 0;
    if (moved) {
      const std::span<double> eta = fit_.trial();
      for (int k = 0; k < size(); ++k) fit_.columns.addTo(columns_[k], change_[k], eta);
    }
    const Expansion& there = moved ? fit_.evaluateTrial(true) : fit_.expansion();
    double sum = there.value;
    Eigen::VectorXd slope(size());
    for (int k = 0; k < size(); ++k) {
      const double beta = state_.beta[columns_[k]] + change_[k];
      const double pull = state_.precision(columns_[k]) * beta;
      slope[k] = fit_.columns.dotWith(columns_[k], there.score) - pull;
      sum -= pull * beta / 2;
    }
    factor_.matrixL().solveInPlace(slope);
    std::ranges::copy(slope, gradient.begin());
    return sum;
  }

  /// The last point, which was not 0.
  void adopt() {
    fit_.adoptTrial();
    for (int k = 0; k < size(); ++k) state_.beta[columns_[k]] += change_[k];
  }

  /// A Newton step, halved until it climbs, if the mode is far away.
  void climb() {
    std::vector<double> step(size()), unused(size());
    const double start = logDensity(unused, step);
    for (int tries = 0; tries < 20 && dot(step, step) > 4 * size() + 20; ++tries) {
      if (logDensity(step, unused) > start) return adopt();
      for (double& entry : step) entry /= 2;
    }
  }

 private:
  State& state_;
  LikelihoodFit& fit_;
  std::vector<int> columns_;
  Eigen::LLT<Eigen::MatrixXd> factor_;
  Eigen::VectorXd change_;
};

/// Moves together the free coefficients and the penalised ones that are shrunk least.
class JointHamiltonian final : public Transition<LikelihoodFit> {
 public:
  static bool applies(const State& /*state*/) { return true; }
  explicit JointHamiltonian(const State& state)
      : Transition<LikelihoodFit>("joint Hamiltonian",
                                  {.passes = hasManyClasses(state.problem) ? Passes::all : Passes::joint,
                                   .cost = 2 * passCost(state.problem)}),
        mostPenalized_(hasManyClasses(state.problem) ? std::min(24 * state.predictors, 200) : 24) {}

  Tally apply(State& state, LikelihoodFit& fit, const Turn& turn) override {
    WhitenedCoefficients block(state, fit, leadingCoefficients(state, fit, mostPenalized_));
    if (!block.isUsable()) return {};
    if (turn.arriving) block.climb();
    const auto density = [&](Values point, std::span<double> gradient) {
      return block.logDensity(point, gradient);
    };
    const bool accepted = hamiltonian_.propose(block.size(), density, state.random, turn.warmingUp);
    if (accepted) block.adopt();
    return Tally::of(accepted);
  }

 private:
  /// The cost of factoring their precision grows with its cube.
  int mostPenalized_;
  Hamiltonian hamiltonian_;
};

}  // namespace farrier
