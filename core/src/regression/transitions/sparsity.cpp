#include "numerics/slice.hpp"
#include "numerics/vectors.hpp"
#include "regression/transitions/transitions.hpp"

namespace farrier {
namespace {

/// A v below this has no effect on anything, and may have underflowed, so only the fact that it is below
/// counts.
constexpr double negligibleVariance = 1e-200;

/// What the local scales say of the sparsity, when those below a bound are known only to be below it.
class CensoredScales {
 public:
  CensoredScales(const State& state, double bound)
      : state_(state), logBound_(std::log(bound)), logit_(std::log(state.sparsity / (1 - state.sparsity))) {
    for (int j = state.firstPenalized; j < state.columns; ++j) {
      if (state.u[j] < bound) {
        small.push_back(j);
      } else {
        logU_.push_back(std::log(state.u[j]));
      }
    }
  }

  double sparsityAfter(double step) const { return logistic(logit_ + step); }
  double chanceOfSmall(double step) const {
    return state_.prior.mixingAt(sparsityAfter(step))->cdf(logBound_);
  }
  double sliceWidth() const { return 12 / std::sqrt(4.0 + static_cast<double>(logU_.size())); }

  /// With `step` added to the logit of the sparsity, and `shift` to every log u.
  double logDensity(double step, double shift) const {
    const double sparsity = sparsityAfter(step);
    const auto mixing = state_.prior.mixingAt(sparsity);
    double sum = std::log(sparsity) + state_.problem.nullOdds * std::log1p(-sparsity);
    if (!small.empty()) sum += static_cast<double>(small.size()) * std::log(mixing->cdf(logBound_ + shift));
    for (const double logU : logU_) sum += mixing->logDensity(logU + shift);
    return sum;
  }

  std::vector<int> small;

 private:
  const State& state_;
  double logBound_;
  double logit_;
  std::vector<double> logU_;
};

}  // namespace

void updateSparsity(State& state, double tauSlope) {
  const CensoredScales scales(state, negligibleVariance / square(state.tau));
  const double step = sliceStep(state.random, tauSlope == 0 ? scales.sliceWidth() : 2, [&](double t) {
    return scales.logDensity(t, 2 * tauSlope * t) + state.logTauPrior(state.tau * std::exp(-tauSlope * t));
  });
  state.setSparsity(scales.sparsityAfter(step));
  const double factor = std::exp(-tauSlope * step);
  state.tau *= factor;
  for (double& u : state.u) u /= square(factor);
}

// Thousands of small scales pin a shape or a delta, though the data say almost nothing of them. So propose
// the sparsity from the large ones, redraw the small ones from their prior, and accept on the likelihood.
void updateSparsityWithNoise(State& state, double smallOdds) {
  const double bound = smallOdds / (state.problem.observations * square(state.tau));
  const CensoredScales scales(state, bound);
  // The small scales are redrawn by rejection, so the move keeps to where that is quick.
  const auto allowed = [&](double step) { return scales.chanceOfSmall(step) > 0.2; };
  if (!allowed(0)) return;
  const double sparsity = scales.sparsityAfter(sliceStep(state.random, scales.sliceWidth(), [&](double t) {
    return allowed(t) ? scales.logDensity(t, 0) : -infinity;
  }));

  const auto mixing = state.prior.mixingAt(sparsity);
  std::vector<double> u = state.u;
  std::vector<double> beta = state.beta;
  std::vector<double> residual = state.residual;
  for (const int j : scales.small) {
    do {
      u[j] = mixing->draw(state.random);
    } while (u[j] >= bound);
    beta[j] = state.sigma * std::sqrt(state.slabbed(square(state.tau) * u[j])) * state.random.normal();
    if (beta[j] != state.beta[j]) addScaled(state.design.column(j), state.beta[j] - beta[j], residual);
  }
  const double addedSquares = dot(residual, residual) - dot(state.residual, state.residual);
  if (addedSquares < 2 * square(state.sigma) * state.random.exponential()) {
    state.setSparsity(sparsity);
    state.u = std::move(u);
    state.beta = std::move(beta);
    state.residual = std::move(residual);
  }
}

}  // namespace farrier
