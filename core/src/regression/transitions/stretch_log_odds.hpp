#pragma once

#include "numerics/polya_gamma.hpp"
#include "regression/transitions/collapsed.hpp"

// When the classes can be separated, the likelihood hardly limits the size of the log odds, and tau ranges
// over several powers of ten. But a weight is then near 1 / (2 |eta|), so each holds the other fast.
// This step moves tau and divides every weight by g, the factor by which the prior sd of eta grows. The
// coefficients with the largest u are integrated out, which lets them keep the classes apart. The other
// penalised ones keep their ratio to their prior sd, and the free ones are multiplied by g.

namespace farrier {

/// The fit at one tau. The new weights multiply the response by `root`, and divide the columns by it.
struct Stretched {
  double tau;
  /// The square root of g.
  double root;
  /// 0 for those that are integrated out.
  std::vector<double> beta;
  /// What is left for those to explain, and their prior sds over `root`.
  std::vector<double> remainder;
  Eigen::VectorXd sds;
  Eigen::LLT<Eigen::MatrixXd> factor;
  double logDensity = -infinity;
};

class StretchPath {
 public:
  StretchPath(State& state, DenseDesign& design, int count)
      : state_(state), design_(design), startSds_(priorSds(state, state.tau)), startSize_(startSds_.norm()) {
    std::vector<double> scales(state.u.begin() + state.firstPenalized, state.u.end());
    const auto least = scales.end() - std::min<std::ptrdiff_t>(count, std::ssize(scales));
    std::nth_element(scales.begin(), least, scales.end());
    for (int j = state.firstPenalized; j < state.columns; ++j) {
      if (state.u[j] >= *least && (state.u[j] > *least || std::ssize(collapsed_) < count))
        collapsed_.push_back(j);
    }
    x_ = design.weightedColumns(collapsed_);
  }

  Stretched at(double tau) const {
    Stretched fit = carriedTo(tau);
    if (!factorMarginal(lowerCovariance(x_, fit.sds), fit.factor)) return fit;
    const Eigen::VectorXd y = view(fit.remainder);
    fit.logDensity =
        state_.logTauPrior(tau) - halfLogDeterminant(fit.factor) - y.dot(fit.factor.solve(y)) / 2;
    for (const double root : design_.rootWeights)
      fit.logDensity += logPolyaGammaExcess(square(root / fit.root));
    for (int j = 0; j < state_.firstPenalized; ++j)
      fit.logDensity += 2 * std::log(fit.root) - state_.precision(j) * square(fit.beta[j]) / 2;
    return fit;
  }

  /// The new weights are not kept, as they are about to be redrawn.
  void adopt(Stretched fit) {
    const std::vector<double> drawn = drawCollapsed(x_, fit.remainder, fit.sds, fit.factor, 1, state_.random);
    for (int k = 0; k < x_.columns; ++k) fit.beta[collapsed_[k]] = fit.root * drawn[k];
    state_.tau = fit.tau;
    state_.beta = std::move(fit.beta);
    design_.refresh(state_.beta);
    state_.weightsAreStale = true;
  }

 private:
  Stretched carriedTo(double tau) const {
    const Eigen::VectorXd sds = priorSds(state_, tau);
    const double stretch = sds.norm() / startSize_;
    Stretched fit{tau, std::sqrt(stretch), state_.beta, design_.weightedTarget(),
                  Eigen::VectorXd(x_.columns)};
    for (int k = 0; k < x_.columns; ++k) {
      fit.beta[collapsed_[k]] = 0;
      fit.sds[k] = sds[collapsed_[k]] / fit.root;
    }
    for (double& value : fit.remainder) value *= fit.root;
    for (int j = 0; j < state_.columns; ++j) {
      if (fit.beta[j] != 0) fit.beta[j] *= j < state_.firstPenalized ? stretch : sds[j] / startSds_[j];
    }
    addScaled(design_.along(indicesUpTo(state_.columns), fit.beta).direction, -1 / fit.root, fit.remainder);
    return fit;
  }

  State& state_;
  DenseDesign& design_;
  Eigen::VectorXd startSds_;
  double startSize_;
  std::vector<int> collapsed_;
  Matrix x_;
};

/// It needs weights that were drawn for the present fit.
class StretchLogOdds final : public Transition<DenseDesign> {
 public:
  static bool applies(const State& state) {
    return maySeparate(state) && costOf(state.problem) <= dearestCollapsedStep;
  }
  explicit StretchLogOdds(const State& state)
      : Transition<DenseDesign>(
            "stretch log odds",
            {.passes = Passes::first, .cost = costOf(state.problem), .occasional = true, .tried = false}),
        mostShare_(state.slabPrecision > 0 ? 0.1 : 1) {}

  Tally apply(State& state, DenseDesign& design, const Turn& /*turn*/) override {
    const int count = ++uses_ % fullPeriod == 0 ? state.columns : collapsedPerRow * state.problem.x.rows;
    StretchPath path(state, design, count);
    Stretched current = path.at(state.tau);
    if (!std::isfinite(current.logDensity)) return Tally::of(false);
    Tally tally;
    for (int tries = 0; tries < proposals; ++tries) {
      Stretched proposed = path.at(current.tau * std::exp(1.5 * state.random.normal()));
      const bool accepted = proposed.logDensity - current.logDensity > -state.random.exponential();
      if (accepted) current = std::move(proposed);
      tally += Tally::of(accepted);
    }
    path.adopt(std::move(current));
    return tally;
  }

  void learn(const State& state, DenseDesign& design, Tuning& tuning, int iteration) override {
    // The mean weight where the log odds are about 4.5 in size, and so the classes are all but separated.
    constexpr double separatedWeight = 0.11;
    const int settled = iteration - state.problem.warmup / 5;
    if (settled <= 0) return;
    weight_ += dot(design.rootWeights, design.rootWeights) / state.problem.x.rows;
    tuning.separation = std::min(std::pow(separatedWeight * settled / weight_, 4), 1.0);
  }

  double share(double /*merit*/, const Tuning& tuning) const override {
    return mostShare_ * tuning.separation;
  }

 private:
  static constexpr int proposals = 2;
  /// It integrates out this many coefficients a row. Every few times it takes all, as a huge tau needs.
  static constexpr int collapsedPerRow = 3;
  static constexpr int fullPeriod = 8;

  static double costOf(const RegressionProblem& problem) {
    const double rows = problem.x.rows;
    const double usual = std::min<double>(collapsedPerRow * rows, problem.x.columns);
    const double collapsed = usual + (problem.x.columns - usual) / fullPeriod;
    return (1 + proposals) * square(rows) * (collapsed + rows + 100);
  }

  /// Where the classes separate, stretches take half of the time. Under a slab, `RescaleUnderSlab` does most
  /// of their work for less.
  double mostShare_;
  int uses_ = 0;
  /// The sum over warm-up of the rows' mean weight.
  double weight_ = 0;
};

}  // namespace farrier
