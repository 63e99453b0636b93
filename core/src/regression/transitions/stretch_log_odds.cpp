#include "numerics/ordering.hpp"
#include "numerics/polya_gamma.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"
#include "regression/transitions/collapsed.hpp"
#include "regression/transitions/transitions.hpp"

// When the classes can be separated, the likelihood hardly limits the size of the log odds, and tau ranges
// over several powers of ten. But a weight is then near 1 / (2 |eta|), so each holds the other fast.
// This step moves tau and divides every weight by g, the factor by which the prior sd of eta grows. The
// coefficients with the largest u are integrated out, which lets them keep the classes apart. The other
// penalised ones keep their ratio to their prior sd, and the free ones are multiplied by g.

namespace farrier {
namespace {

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
  StretchPath(State& state, int count)
      : state_(state),
        startSds_(priorSds(state.tau)),
        collapsed_(largestFirst(std::span(state.u).subspan(state.firstPenalized), count)) {
    for (int& j : collapsed_) j += state.firstPenalized;
    x_ = selectColumns(state.design.matrix(), collapsed_);
  }

  Stretched at(double tau) const {
    Stretched fit = carriedTo(tau);
    Eigen::MatrixXd m = lowerCovariance(x_, fit.sds);
    if (!(m.trace() < largestTrace)) return fit;
    m.diagonal().array() += 1;
    fit.factor.compute(m);
    const Eigen::VectorXd y = view(fit.remainder);
    fit.logDensity =
        state_.logTauPrior(tau) - halfLogDeterminant(fit.factor) - y.dot(fit.factor.solve(y)) / 2;
    for (const double root : state_.rootWeights)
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
    state_.recomputeResidual();
  }

 private:
  /// 0 for the free columns.
  std::vector<double> priorSds(double tau) const {
    std::vector<double> sds(state_.columns);
    for (int j = state_.firstPenalized; j < state_.columns; ++j)
      sds[j] = std::sqrt(state_.slabbed(square(tau) * state_.u[j]));
    return sds;
  }

  Stretched carriedTo(double tau) const {
    const std::vector<double> sds = priorSds(tau);
    const double stretch = std::sqrt(dot(sds, sds) / dot(startSds_, startSds_));
    Stretched fit{tau, std::sqrt(stretch), state_.beta, state_.response, Eigen::VectorXd(x_.columns)};
    for (int k = 0; k < x_.columns; ++k) {
      fit.beta[collapsed_[k]] = 0;
      fit.sds[k] = sds[collapsed_[k]] / fit.root;
    }
    for (double& value : fit.remainder) value *= fit.root;
    for (int j = 0; j < state_.columns; ++j) {
      if (fit.beta[j] == 0) continue;
      fit.beta[j] *= j < state_.firstPenalized ? stretch : sds[j] / startSds_[j];
      addScaled(state_.design.column(j), -fit.beta[j] / fit.root, fit.remainder);
    }
    return fit;
  }

  State& state_;
  std::vector<double> startSds_;
  std::vector<int> collapsed_;
  Matrix x_;
};

}  // namespace

void stretchLogOdds(State& state, int count) {
  StretchPath path(state, count);
  Stretched current = path.at(state.tau);
  if (!std::isfinite(current.logDensity)) return;
  for (int tries = 0; tries < stretchProposals; ++tries) {
    Stretched proposed = path.at(current.tau * std::exp(1.5 * state.random.normal()));
    if (proposed.logDensity - current.logDensity > -state.random.exponential()) current = std::move(proposed);
  }
  path.adopt(std::move(current));
}

}  // namespace farrier
