#pragma once

#include "numerics/slice.hpp"
#include "regression/transitions/random_component.hpp"

namespace farrier {

/// The sd of each component of the random effects is half-t with 3 degrees of freedom and this scale, in
/// units of the sd of a measured y, and otherwise of the linear predictor. All correlation matrices are as
/// likely.
inline constexpr double clusterSdScale = 2.5;

/// The log density of an sd with this square, less a constant.
inline double logClusterSdPrior(double variance) {
  return -2 * std::log1p(variance / square(clusterSdScale) / 3);
}

/// Moves the covariance S of a grouping to A S A', where A adds a multiple of one component to another, or
/// stretches one. Each is done twice: given the effects, which mixes well when the data pin them; and with
/// the effects multiplied by A too, which mixes well when they do not.
template <Fit F>
class ClusterSd final : public Transition<F> {
 public:
  static bool applies(const State& state) { return state.problem.hasClusters(); }
  explicit ClusterSd(const State& state)
      : Transition<F>("cluster sd", {.cost = 100 * componentRows(state)}) {}

  Tally apply(State& state, F& fit, const Turn& turn) override {
    Tally tally;
    for (int g = 0; g < std::ssize(state.groupings); ++g) {
      const Matrix& effects = state.groupings[g].effects;
      // At the start every effect is 0, which would send the sds there too.
      if (std::ranges::count(effects.values, 0) >= effects.rows) continue;
      for (int to = 0; to < effects.columns; ++to) {
        for (int from = 0; from < effects.columns; ++from) {
          if (widths_.size() <= tally.proposed) widths_.push_back(2);
          moveGivenEffects(state, state.groupings[g], to, from);
          double& width = widths_[tally.proposed];
          const double step = moveWithEffects(state, fit, g, {to, from}, width);
          if (turn.warmingUp) width = std::clamp(0.9 * width + 0.6 * std::abs(step), 1e-3, 6.0);
          tally += Tally::of(true);
        }
      }
    }
    return tally;
  }

 private:
  /// The multiple of component `from` that a step adds to component `to`.
  static double factorOf(double step, int to, int from) { return to == from ? std::expm1(step) : step; }

  static Matrix moved(Matrix covariance, double step, int to, int from) {
    const double factor = factorOf(step, to, from);
    for (int c = 0; c < covariance.rows; ++c) covariance(to, c) += factor * covariance(from, c);
    for (int c = 0; c < covariance.rows; ++c) covariance(c, to) += factor * covariance(c, from);
    for (int c = 0; c < covariance.rows; ++c) covariance(c, to) = covariance(to, c);
    return covariance;
  }

  /// With the Jacobian of the move. In the entries of a covariance of size q, the density of each sd is
  /// divided by its q-th power, and a stretch by g has a Jacobian of g^(q + 1).
  static double logPrior(const Matrix& covariance, double logStretch) {
    const std::optional<Matrix> inverse = inverseOf(covariance);
    if (!inverse) return -infinity;
    double sum = (covariance.rows + 1) * logStretch;
    for (int c = 0; c < covariance.rows; ++c) {
      // Nearer than this to a perfect correlation, rounding would take over.
      if (covariance(c, c) * (*inverse)(c, c) > 1e8) return -infinity;
      sum += logClusterSdPrior(covariance(c, c)) - covariance.rows * std::log(covariance(c, c)) / 2;
    }
    return sum;
  }

  static void moveGivenEffects(State& state, GroupingState& grouping, int to, int from) {
    const Matrix& effects = grouping.effects;
    Matrix products = Matrix::zeros(effects.columns, effects.columns);
    for (int a = 0; a < effects.columns; ++a) {
      for (int b = 0; b < effects.columns; ++b)
        products(a, b) = dot(columnOf(effects, a), columnOf(effects, b));
    }
    const Matrix inverse = inverseOf(grouping.covariance).value();
    // A shear leaves both of these as they are.
    const double unit = to == from ? 1 : 1 / std::sqrt(inverse(to, to) * grouping.covariance(from, from));
    const double step = sliceStep(state.random, 6 * unit / std::sqrt(effects.rows), [&](double t) {
      const double logStretch = to == from ? t : 0;
      return logPrior(moved(grouping.covariance, t, to, from), logStretch) - effects.rows * logStretch -
             dot(inverse.values, moved(products, -t, to, from).values) / 2;
    });
    grouping.covariance = moved(grouping.covariance, step, to, from);
  }

  static double moveWithEffects(State& state, F& fit, int g, std::pair<int, int> components, double width) {
    const int to = components.first;
    const int from = components.second;
    Matrix& covariance = state.groupings[g].covariance;
    const RandomComponent target(state, g, to);
    const std::vector<double> source = copyOf(RandomComponent(state, g, from).effects());
    const auto line = fit.alongRows(target.byRow(source));
    const double step = sliceStep(state.random, width, [&](double t) {
      return logPrior(moved(covariance, t, to, from), to == from ? t : 0) +
             fit.gain(line, factorOf(t, to, from)) / square(state.sigma);
    });
    covariance = moved(covariance, step, to, from);
    fit.move(line, factorOf(step, to, from));
    target.record(fit, source, factorOf(step, to, from));
    return step;
  }

  std::vector<double> widths_;
};

}  // namespace farrier
