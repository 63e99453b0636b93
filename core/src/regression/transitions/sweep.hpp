#pragma once

#include "numerics/slice.hpp"
#include "regression/transition.hpp"
#include "regression/transitions/wide_proposal.hpp"

namespace farrier {

/// One value of u_j, and what it implies for beta_j given the other coefficients.
struct Scale {
  double u;
  double kappa;
  /// Over sigma^2.
  double variance;
};

/// With beta_j integrated out, the likelihood of u_j is sqrt(kappa) exp(-evidence kappa / 2), where the
/// evidence is the squared z-score of column j against the residual that leaves it out.
class LocalScale {
 public:
  LocalScale(State& state, double squaredNorm, double evidence)
      : state_(state), squaredNorm_(squaredNorm), evidence_(evidence) {}

  Scale update(double u, bool backward) const {
    const Scale current = at(u);
    if (state_.scalesAreFixed) return current;
    if (evidence_ <= strongEvidence) return choose(current, at(state_.mixing->draw(state_.random)), 1);
    if (!state_.tailsAreLight) return proposeFromMixture(current);
    return backward ? proposeFromMixture(walk(current)) : walk(proposeFromMixture(current));
  }

 private:
  Scale at(double u) const {
    const double v = square(state_.tau) * u;
    const double slab = 1 + v * state_.slabPrecision;
    const double inverse = 1 / (slab + squaredNorm_ * v);
    return {u, slab * inverse, v * inverse};
  }

  /// Metropolis, on squares to spare a root. As e^x >= 1 + x, most proposals pass without an exponential.
  Scale choose(const Scale& current, const Scale& proposed, double correction) const {
    const double level = square(state_.random.uniform() * correction) * current.kappa;
    const double gain = evidence_ * (current.kappa - proposed.kappa);
    return level < proposed.kappa * (1 + gain) || level < proposed.kappa * std::exp(gain) ? proposed
                                                                                          : current;
  }

  Scale proposeFromMixture(const Scale& current) const {
    const WideProposal wide(state_, evidence_ / squaredNorm_);
    const double u = wide.draw(state_.random);
    return choose(current, at(u), wide.overPrior(u) / wide.overPrior(current.u));
  }

  /// A light tail holds a strong signal's u in a narrow range, which independent proposals seldom hit.
  Scale walk(const Scale& current) const {
    if (current.u == 0) return current;
    const double logU = std::log(current.u);
    const double step = sliceStep(state_.random, 3, [&](double t) {
      const double kappa = at(current.u * std::exp(t)).kappa;
      return state_.mixing->logDensity(logU + t) + (std::log(kappa) - evidence_ * kappa) / 2;
    });
    return at(current.u * std::exp(step));
  }

  State& state_;
  double squaredNorm_;
  double evidence_;
};

/// For each column in turn, updates u_j with beta_j integrated out, and then draws beta_j.
template <Design D>
class Sweep final : public Transition<D> {
 public:
  static bool applies(const State& /*state*/) { return true; }
  explicit Sweep(const State& state) : Transition<D>("sweep", {.cost = 3.5 * passCost(state.problem)}) {}

  Tally apply(State& state, D& design, const Turn& turn) override {
    const std::vector<int>& columns = turn.pass == 0 ? turn.tuning.allColumns : turn.tuning.activeColumns;
    Tally tally{std::ssize(columns)};
    typename D::Pass pass(design);
    const double noisePrecision = 1 / square(state.sigma);
    turn.inOrder(columns, [&](int j) {
      const double c = design.squaredNorm(j);
      const double evidencePerSquare = noisePrecision / c;
      const double noise = state.sigma * state.random.normal();
      const double z = pass.visit(j) + c * state.beta[j];
      double variance = 0;
      if (j < state.firstPenalized) {
        variance = 1 / (c + state.precision(j));
        ++tally.accepted;
      } else {
        const Scale scale = LocalScale(state, c, z * z * evidencePerSquare).update(state.u[j], turn.backward);
        tally.accepted += scale.u != state.u[j] ? 1 : 0;
        state.u[j] = scale.u;
        variance = scale.variance;
      }
      const double drawn = variance * z + std::sqrt(variance) * noise;
      pass.shift(drawn - state.beta[j]);
      state.beta[j] = drawn;
    });
    pass.finish();
    return tally;
  }
};

}  // namespace farrier
