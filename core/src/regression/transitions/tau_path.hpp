#pragma once

#include <numeric>

#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"
#include "regression/state.hpp"

// Given thousands of coefficients that merely follow their prior, its scale can hardly move. Those few that
// follow the data cannot be rescaled with it. So each prior sd, tau sqrt(u_j), is cut in two at a random
// height. The part below the cut moves with tau, the part above it stays, and beta_j keeps its ratio to their
// sum. Every coefficient then moves along one straight line, on which the likelihood is cheap.

namespace farrier {

/// The states to which multiplying tau by e^step leads.
class TauPath {
 public:
  /// The cut is log-normal about `height`, which may be infinite, for sds that are multiplied by the root of
  /// `information(j)`.
  /// With no `spread`, the caller must keep `height` in proportion to tau along the path.
  TauPath(State& state, double height, double spread, auto information)
      : state_(state),
        cutPrecision_(height < infinity && spread > 0 ? 1 / square(spread) : 0),
        offCentre_(spread * state.random.normal()) {
    const double bound = square(height * std::exp(offCentre_) / state.tau);
    held.resize(state.columns + 1);
    std::iota(held.begin(), held.begin() + state.firstPenalized, 0);
    std::size_t count = state.firstPenalized;
    for (int j = state.firstPenalized; j < state.firstShared && !state.scalesAreFixed; ++j) {
      held[count] = j;
      count += information(j) * state.u[j] > bound ? 1 : 0;
    }
    held.resize(count);
    below_.resize(count - state.firstPenalized);
    for (std::size_t k = 0; k < below_.size(); ++k) below_[k] = std::sqrt(bound / information(cutColumn(k)));
    cutShared(bound, information);
    heldParts = selectEntries(state.beta, held);
    above_ = scales_ = below_;
    for (std::size_t k = 0; k < below_.size(); ++k) {
      const double root = std::sqrt(state.u[cutColumn(k)]);
      below_[k] = std::min(below_[k], root);
      above_[k] = root - below_[k];
      heldParts[state.firstPenalized + k] *= above_[k] / root;
    }
    if (state.slabPrecision > 0) prepareSlab();
  }

  /// How many local scales reach above the cut. It is the same all along the path.
  int scalesCut() const { return scalesCut_; }

  /// All of the log density but the likelihood and the prior of tau.
  double logPrior(double step) {
    const double g = std::exp(step);
    scalesAt(g);
    // Above the cut, sqrt(u_j) has a Jacobian of 1 / g. The cut itself is part of the state.
    const double sum = state_.mixing->logDensityOfRoots(Values(scales_).first(scalesCut_)) -
                       scalesCut_ * step - cutPrecision_ * square(offCentre_ + step) / 2;
    if (state_.slabPrecision == 0) return sum;
    // A slab multiplies the density of beta_j by sqrt(1 + v_j / s^2) exp(-beta_j^2 / (2 sigma^2 s^2)).
    const double factor = state_.slabPrecision * square(g * state_.tau);
    return sum + (sumLog1p(uncut_, factor) + sumLog1p(scales_, factor)) / 2 + slab_.gain(g - 1);
  }

  /// `line` is the fit's, along all but the held parts.
  template <Fit F>
  void take(double step, F& fit, const F::Line& line) {
    if (step == 0) return;
    const double g = std::exp(step);
    state_.tau *= g;
    scalesAt(g);
    for (std::size_t k = 0; k < scales_.size(); ++k) state_.u[cutColumn(k)] = scales_[k];
    for (std::size_t k = 0; k < held.size(); ++k) state_.beta[held[k]] -= heldParts[k];
    for (double& beta : state_.beta) beta *= g;
    for (std::size_t k = 0; k < held.size(); ++k) state_.beta[held[k]] += heldParts[k];
    fit.move(line, g - 1);
    // The line has the fit's rounding in it, and some of its own. A long step would magnify both.
    fit.rounding = (fit.rounding + 1) * g;
    if (g > 8) fit.refresh(state_.beta);
  }

  /// The free coefficients and those that are cut, with the part of each that stays.
  std::vector<int> held;
  std::vector<double> heldParts;

 private:
  int cutColumn(std::size_t k) const { return held[state_.firstPenalized + k]; }

  /// Columns that share a scale are cut as one. Its prior counts once, so all but the first of each come
  /// last.
  void cutShared(double bound, auto information) {
    std::vector<int> others;
    std::vector<double> cutsOfOthers;
    for (const std::vector<int>& sharers : state_.sharing) {
      double total = 0;
      for (const int j : sharers) total += information(j);
      if (state_.scalesAreFixed || !(total * state_.u[sharers[0]] > bound)) continue;
      held.push_back(sharers[0]);
      below_.push_back(std::sqrt(bound / total));
      others.insert(others.end(), sharers.begin() + 1, sharers.end());
      cutsOfOthers.resize(others.size(), below_.back());
    }
    scalesCut_ = static_cast<int>(below_.size());
    held.insert(held.end(), others.begin(), others.end());
    below_.insert(below_.end(), cutsOfOthers.begin(), cutsOfOthers.end());
  }

  void scalesAt(double g) {
    const double inverse = 1 / g;
    for (std::size_t k = 0; k < scales_.size(); ++k) scales_[k] = square(below_[k] + above_[k] * inverse);
  }

  void prepareSlab() {
    uncut_ = state_.u;
    std::vector<double> moving = state_.beta;
    for (std::size_t k = 0; k < held.size(); ++k) {
      uncut_[held[k]] = 0;
      moving[held[k]] -= heldParts[k];
    }
    const double precision = state_.slabPrecision / square(state_.sigma);
    slab_ = {-precision * dot(moving, state_.beta), precision * dot(moving, moving)};
  }

  State& state_;
  /// Of the log of the cut over its median.
  double cutPrecision_;
  double offCentre_;
  int scalesCut_ = 0;
  /// For each column that is cut: the two parts of sqrt(u_j), and room for u_j.
  std::vector<double> below_, above_, scales_;
  /// Under a slab: u_j, or 0 where it is held; and the slab's quadratic along the line.
  std::vector<double> uncut_;
  Parabola slab_;
};

}  // namespace farrier
