#pragma once

#include <Eigen/Cholesky>

#include "numerics/eigen.hpp"
#include "regression/transition.hpp"
#include "regression/transitions/column_move.hpp"
#include "regression/transitions/local_scale.hpp"

namespace farrier {

/// The law of some coefficients b that have a normal prior of one sd, if their log likelihood were
/// z'b - b'Hb / 2. All are in units of sigma.
class SharersPosterior {
 public:
  SharersPosterior(const Eigen::MatrixXd& cross, double variance)
      : sd_(std::sqrt(variance)),
        factor_(Eigen::MatrixXd(Eigen::MatrixXd::Identity(cross.rows(), cross.rows()) + variance * cross)) {}

  bool isUsable() const { return factor_.info() == Eigen::Success; }

  Eigen::VectorXd draw(const Eigen::VectorXd& z, Random& random) const {
    Eigen::VectorXd whitened = whitenedMean(z);
    for (double& entry : whitened) entry += random.normal();
    return sd_ * factor_.matrixU().solve(whitened);
  }

  /// The log of the prior's density at b over this one's.
  double logPriorOver(const Eigen::VectorXd& z, const Eigen::VectorXd& b) const {
    if (sd_ == 0) return 0;
    const Eigen::VectorXd whitened = whitenedMean(z);
    const Eigen::MatrixXd& lower = factor_.matrixLLT();
    double sum = 0;
    for (Eigen::Index k = 0, left = b.size(); left > 0; ++k, --left) {
      const double error = lower.col(k).tail(left).dot(b.tail(left)) / sd_ - whitened[k];
      sum += (square(error) - square(b[k] / sd_)) / 2 - std::log(lower(k, k));
    }
    return sum;
  }

 private:
  Eigen::VectorXd whitenedMean(const Eigen::VectorXd& z) const {
    return factor_.matrixL().solve(Eigen::VectorXd(sd_ * z));
  }

  double sd_;
  Eigen::LLT<Eigen::MatrixXd> factor_;
};

/// Proposals of one shared u, each with new values for all its coefficients. Those that the data see are
/// drawn as if the log likelihood were a quadratic, which in effect integrates them out. The rest follow
/// their prior.
template <Fit F>
class SharedScaleMove {
 public:
  SharedScaleMove(State& state, F& fit, std::span<const int> sharers, bool arriving)
      : state_(state), fit_(fit), sharers_(sharers), arriving_(arriving) {}

  /// To anywhere. A scale that the data see is dear to try, so most proposals are from the prior.
  bool jump() {
    if (state_.random.uniform() < 0.8) return propose(state_.mixing->draw(state_.random), 0);
    const WideProposal wide(state_, 4 / fit_.squaredNorm(sharers_[sharers_.size() / 2]));
    const double u = wide.draw(state_.random);
    return propose(u, std::log(wide.overPrior(scale()) / wide.overPrior(u)));
  }

  bool walk() {
    const double step = 2.5 * state_.random.normal();
    const double u = scale() * std::exp(step);
    if (seenAtEither(u).empty()) return false;
    const double logU = std::log(scale());
    return propose(u, state_.mixing->logDensity(logU + step) - state_.mixing->logDensity(logU));
  }

 private:
  double scale() const { return state_.u[sharers_[0]]; }

  /// They are the same on the way back, so they may shape the proposal.
  std::vector<int> seenAtEither(double u) const {
    const double variance = state_.varianceAt(std::max(u, scale()));
    std::vector<int> seen(sharers_.begin(), sharers_.end());
    std::erase_if(seen, [&](int j) { return !(fit_.squaredNorm(j) * variance > mostUnseenOdds); });
    return seen;
  }

  /// `logRatio` is what the prior and the proposal of u add to the ratio of Metropolis and Hastings.
  bool propose(double u, double logRatio) {
    const std::vector<int> seen = seenAtEither(u);
    const Eigen::MatrixXd cross = crossProducts(seen);
    const SharersPosterior before(cross, state_.varianceAt(scale()));
    const SharersPosterior after(cross, state_.varianceAt(u));
    if (!before.isUsable() || !after.isUsable()) return false;
    const Eigen::VectorXd present = view(selectEntries(state_.beta, seen)) / state_.sigma;
    std::vector<double> slopes;
    for (const int j : seen) slopes.push_back(slopeNow(j));
    const Eigen::VectorXd z = linearTerm(cross, present, slopes);
    const Eigen::VectorXd drawn = after.draw(z, state_.random);
    std::vector<double> beta;
    for (std::size_t k = 0; const int j : sharers_) {
      const bool isSeen = k < seen.size() && seen[k] == j;
      beta.push_back(state_.sigma * (isSeen ? drawn[static_cast<Eigen::Index>(k++)]
                                            : std::sqrt(state_.varianceAt(u)) * state_.random.normal()));
    }

    const double gain = tryOut(beta, !seen.empty());
    for (std::size_t k = 0; k < seen.size(); ++k) slopes[k] = slopeInTrial(seen[k], slopes[k]);
    const Eigen::VectorXd zBack = linearTerm(cross, drawn, slopes);
    logRatio += gain + after.logPriorOver(z, drawn) - before.logPriorOver(zBack, present);
    // Far from the mode the way back is too unlikely for any step to be accepted.
    const bool climbs = !Design<F> && arriving_ && gain > 10 + static_cast<double>(beta.size());
    if (!(logRatio > -state_.random.exponential()) && !climbs) return false;
    state_.setScale(sharers_, u);
    for (std::size_t k = 0; k < beta.size(); ++k) state_.beta[sharers_[k]] = beta[k];
    adoptTrial();
    return true;
  }

  Eigen::MatrixXd crossProducts(std::span<const int> columns) {
    Eigen::MatrixXd cross(columns.size(), columns.size());
    for (Eigen::Index a = 0; a < cross.rows(); ++a) {
      for (Eigen::Index b = 0; b <= a; ++b) {
        cross(a, b) = cross(b, a) = known_.of(placeOf(columns[a]), placeOf(columns[b]),
                                              [&] { return fit_.cross(columns[a], columns[b]); });
      }
    }
    return cross;
  }
  int placeOf(int j) const { return (j - sharers_[0]) / state_.predictors; }

  /// The z of the quadratic that has these slopes at b.
  Eigen::VectorXd linearTerm(const Eigen::MatrixXd& cross, const Eigen::VectorXd& b, Values slopes) const {
    Eigen::VectorXd z(b.size());
    for (Eigen::Index k = 0; k < b.size(); ++k) z[k] = slopes[k] / state_.sigma + cross.col(k).dot(b);
    return z;
  }

  // What each kind of fit does with a trial of new coefficients.

  /// Returns what they would add to the log likelihood.
  double tryOut(std::vector<double> beta, bool needsSlopes) {
    addScaled(selectEntries(state_.beta, sharers_), -1, beta);
    if constexpr (Design<F>) {
      line_ = fit_.along(sharers_, beta);
      return fit_.gain(line_, 1) / square(state_.sigma);
    } else {
      const std::span<double> eta = fit_.trial();
      for (std::size_t k = 0; k < beta.size(); ++k) fit_.columns.addTo(sharers_[k], beta[k], eta);
      return fit_.evaluateTrial(needsSlopes).value - fit_.value();
    }
  }
  double slopeNow(int j) {
    if constexpr (Design<F>) return fit_.correlate(j);
    if constexpr (!Design<F>) return fit_.columns.dotWith(j, fit_.expansion().score);
  }
  double slopeInTrial(int j, double now) const {
    if constexpr (Design<F>) return now - fit_.correlate(j, line_);
    if constexpr (!Design<F>) return fit_.columns.dotWith(j, fit_.lastTrial().score);
  }
  void adoptTrial() {
    if constexpr (Design<F>) fit_.move(line_, 1);
    if constexpr (!Design<F>) fit_.adoptTrial();
  }

  State& state_;
  F& fit_;
  std::span<const int> sharers_;
  bool arriving_;
  /// A fit whose weights keep changing remembers none.
  CrossProducts known_{static_cast<int>(sharers_.size())};
  F::Line line_;
};

/// Updates each u that several coefficients share. The sweeps leave those alone.
template <Fit F>
class SharedScales final : public Transition<F> {
 public:
  static bool applies(const State& state) { return !state.sharing.empty() && !state.scalesAreFixed; }
  explicit SharedScales(const State& state)
      : Transition<F>("shared scales", {.cost = 4 * passCost(state.problem) *
                                                (state.columns - state.firstShared) / state.columns}) {}

  Tally apply(State& state, F& fit, const Turn& turn) override {
    Tally tally;
    const auto update = [&](const std::vector<int>& sharers) {
      SharedScaleMove<F> move(state, fit, sharers, turn.arriving);
      if (turn.pass > 0) return tally += Tally::of(move.jump());
      tally += Tally::of(turn.backward ? move.walk() : move.jump());
      // This one still moves where the likelihood is far from a quadratic.
      updateScaleGivenCoefficients(state, sharers);
      tally += Tally::of(turn.backward ? move.jump() : move.walk());
    };
    if constexpr (Design<F>) {
      turn.inOrder(state.sharing, update);
    } else {
      fit.forEachPredictor([&](int predictor) {
        for (const std::vector<int>& sharers : state.sharing) {
          if (sharers[0] % state.predictors == predictor) update(sharers);
        }
      });
    }
    return tally;
  }
};

}  // namespace farrier
