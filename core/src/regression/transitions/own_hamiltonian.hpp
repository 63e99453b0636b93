#pragma once

#include <Eigen/Cholesky>

#include "numerics/eigen.hpp"
#include "numerics/hamiltonian.hpp"
#include "regression/transitions/own_parameters.hpp"

namespace farrier {

/// Moves many cutpoints at once, in coordinates where their curvature in warm-up makes them standard normal.
class OwnHamiltonian final : public Transition<LikelihoodFit> {
 public:
  static bool applies(const State& state) { return state.own.size() > mostSlicedParameters; }
  explicit OwnHamiltonian(const State& state)
      : Transition<LikelihoodFit>(
            "own Hamiltonian",
            {.passes = Passes::first, .cost = 600.0 * state.problem.x.rows, .local = false}) {}

  Tally apply(State& state, LikelihoodFit& fit, const Turn& turn) override {
    Eigen::VectorXd own(state.own.size());
    const auto density = [&](Values point, std::span<double> gradient) {
      own = view(state.own) + factor_.matrixU().solve(view(point));
      Eigen::VectorXd slopes(own.size());
      const double sum = logDensity(state, fit, own, slopes);
      factor_.matrixL().solveInPlace(slopes);
      std::ranges::copy(slopes, gradient.begin());
      return sum;
    };
    const bool moved = (turn.arriving && climb(own.size(), density)) ||
                       hamiltonian_.propose(own.size(), density, state.random, turn.warmingUp);
    if (moved) std::ranges::copy(own, state.own.begin());
    if (moved) fit.reevaluate();
    return Tally::of(moved);
  }

  /// By differences of the gradient. Away from the mode it may take a ridge to make that positive.
  void learn(const State& state, LikelihoodFit& fit, Tuning& /*tuning*/, int iteration) override {
    if (iteration != 0 && iteration != 10 && iteration != 30 && iteration != state.problem.warmup / 2) return;
    const auto size = std::ssize(state.own);
    priorSlopes_ = priorSlopesAt(state, state.own);
    Eigen::VectorXd here(size), there(size);
    logDensity(state, fit, view(state.own), here);
    Eigen::MatrixXd curvature(size, size);
    for (int k = 0; k < size; ++k) {
      logDensity(state, fit, view(state.own) + probe * Eigen::VectorXd::Unit(size, k), there);
      curvature.col(k) = (here - there) / probe;
    }
    if (!curvature.allFinite()) curvature.setZero();
    for (double ridge = 0.3;
         factor_.compute(curvature + ridge * Eigen::MatrixXd::Identity(size, size)).info() != Eigen::Success;)
      ridge *= 4;
  }

 private:
  static constexpr double probe = 1e-5;

  double logDensity(const State& state, LikelihoodFit& fit, const Eigen::VectorXd& point,
                    Eigen::VectorXd& slopes) const {
    const std::vector<double> own = toVector(point);
    const double sum = fit.likelihood->expandOwn(fit.eta(), own, {slopes.data(), own.size()});
    slopes += state.problem.interceptPrecision > 0 ? priorSlopesAt(state, own) : priorSlopes_;
    return sum + logPrior(state, own);
  }

  static double logPrior(const State& state, Values own) {
    return state.problem.family().ownLogPrior(own, state.problem.interceptPrecision);
  }

  /// By differences. A path stays exact under any rule for its slopes.
  static Eigen::VectorXd priorSlopesAt(const State& state, std::vector<double> own) {
    const double here = logPrior(state, own);
    Eigen::VectorXd slopes(own.size());
    for (int k = 0; k < slopes.size(); ++k) {
      const double start = std::exchange(own[k], own[k] + probe);
      slopes[k] = (logPrior(state, own) - here) / probe;
      own[k] = start;
    }
    return slopes;
  }

  /// A Newton step, halved until it climbs, if the mode is far away.
  static bool climb(std::size_t size, const Hamiltonian::Density& density) {
    std::vector<double> step(size), unused(size);
    const double start = density(unused, step);
    for (int tries = 0; tries < 20 && dot(step, step) > 4.0 * static_cast<double>(size) + 20; ++tries) {
      if (density(step, unused) > start) return true;
      for (double& entry : step) entry /= 2;
    }
    return false;
  }

  /// They are constant under the flat prior.
  Eigen::VectorXd priorSlopes_;
  Eigen::LLT<Eigen::MatrixXd> factor_;
  Hamiltonian hamiltonian_;
};

}  // namespace farrier
