#pragma once

#include <array>

#include "designs/likelihood_fit.hpp"
#include "regression/transition.hpp"

namespace farrier {

/// Two columns, and their dot products with the residual that leaves both out.
struct PairData {
  double squaresA, squaresB, cross, za, zb;
};

/// The posterior of the two coefficients, for prior variances va and vb in units of sigma^2. The first is
/// taken with the second integrated out, and the second given the first.
class PairPosterior {
 public:
  PairPosterior(const PairData& data, double va, double vb) : data_(data) {
    const double inflationB = 1 + data.squaresB * vb;
    varianceB_ = vb / inflationB;
    za_ = data.za - data.cross * varianceB_ * data.zb;
    const double inflationA = 1 + (data.squaresA - square(data.cross) * varianceB_) * va;
    varianceA_ = va / inflationA;
    determinant = inflationA * inflationB;
    explained = varianceA_ * square(za_) + varianceB_ * square(data.zb);
  }

  std::pair<double, double> draw(Random& random, double sigma) const {
    const double a = varianceA_ * za_ + sigma * std::sqrt(varianceA_) * random.normal();
    return {a, varianceB_ * (data_.zb - data_.cross * a) + sigma * std::sqrt(varianceB_) * random.normal()};
  }

  /// The marginal likelihood is exp(explained / (2 sigma^2)) / sqrt(determinant).
  double determinant;
  double explained;

 private:
  PairData data_;
  double varianceA_, varianceB_, za_;
};

/// Exchanges the two local scales, with both coefficients integrated out.
bool proposeSwap(State& state, Design auto& design, int a, int b) {
  PairData data{design.cross(a, a), design.cross(b, b), design.cross(a, b)};
  data.za = design.correlate(a) + data.squaresA * state.beta[a] + data.cross * state.beta[b];
  data.zb = design.correlate(b) + data.squaresB * state.beta[b] + data.cross * state.beta[a];
  const double va = state.varianceAt(state.u[a]);
  const double vb = state.varianceAt(state.u[b]);
  const PairPosterior current(data, va, vb);
  const PairPosterior swapped(data, vb, va);
  const double gain = (swapped.explained - current.explained) / square(state.sigma);
  if (!(square(state.random.uniform()) * swapped.determinant < current.determinant * std::exp(gain)))
    return false;
  std::swap(state.u[a], state.u[b]);
  const auto [betaA, betaB] = swapped.draw(state.random, state.sigma);
  state.setCoefficient(design, a, betaA);
  state.setCoefficient(design, b, betaB);
  return true;
}

/// Where nothing can be integrated out, it exchanges the coefficients too, with the sign of the correlation.
inline bool proposeSwap(State& state, LikelihoodFit& fit, int a, int b) {
  const double sign = fit.cross(a, b) < 0 ? -1 : 1;
  const std::array betas{sign * state.beta[b], sign * state.beta[a]};
  const std::span<double> eta = fit.trial();
  fit.columns.addTo(a, betas[0] - state.beta[a], eta);
  fit.columns.addTo(b, betas[1] - state.beta[b], eta);
  if (!(fit.evaluateTrial(false).value - fit.value() > -state.random.exponential())) return false;
  fit.adoptTrial();
  std::swap(state.u[a], state.u[b]);
  state.beta[a] = betas[0];
  state.beta[b] = betas[1];
  return true;
}

/// When one of two correlated columns carries an effect, the other sees no evidence, so single-column updates
/// pass the effect across only by way of rare states in which both or neither have it.
template <Fit F>
class SwapPairs final : public Transition<F> {
 public:
  static bool applies(const State& state) { return !state.scalesAreFixed; }
  explicit SwapPairs(const State& state)
      : Transition<F>("swap pairs",
                      {.passes = Passes::joint,
                       .cost = (hasManyClasses(state.problem) ? 8 : 0.25) * passCost(state.problem),
                       .occasional = hasManyClasses(state.problem)}) {}

  Tally apply(State& state, F& fit, const Turn& turn) override {
    // Between two nulls a swap gains nothing, and beyond the upper bound rounding would decide it.
    constexpr double leastOdds = 2;
    constexpr double mostOdds = 1e11;
    Tally tally;
    const auto trySwap = [&](const ColumnPair& pair) {
      const auto [a, b] = pair;
      // A swap leaves this unchanged, so it may decide whether to try.
      const double odds = fit.squaredNorm(a) * square(state.tau) * std::max(state.u[a], state.u[b]);
      if (odds > leastOdds && odds < mostOdds) tally += Tally::of(proposeSwap(state, fit, a, b));
    };
    if constexpr (Design<F>) {
      turn.inOrder(turn.tuning.pairs, trySwap);
    } else {
      fit.forEachPredictor([&](int predictor) {
        for (const ColumnPair& pair : turn.tuning.pairs) {
          if (pair.first % state.predictors == predictor) trySwap(pair);
        }
      });
    }
    return tally;
  }
};

}  // namespace farrier
