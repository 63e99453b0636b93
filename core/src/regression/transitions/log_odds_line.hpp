#pragma once

#include "designs/dense.hpp"
#include "numerics/vectors.hpp"
#include "regression/state.hpp"

namespace farrier {

/// The log likelihood of a logistic fit along a line, with the rows' latent weights integrated out.
class LogOddsLine {
 public:
  LogOddsLine(const State& state, const DenseDesign& design, const DenseDesign::Line& line)
      : against_(design.residual), slopes_(line.direction) {
    for (std::size_t i = 0; i < against_.size(); ++i) {
      const double sign = 1 - 2 * state.problem.outcome.y[i];
      against_[i] = sign * (design.target[i] - against_[i] / design.rootWeights[i]);
      slopes_[i] *= sign / design.rootWeights[i];
    }
  }

  double at(double t) {
    moved_ = against_;
    addScaled(slopes_, t, moved_);
    return -sumSoftplus(moved_);
  }

 private:
  /// Each row's log odds against its own class, and their slope along the line.
  std::vector<double> against_, slopes_, moved_;
};

}  // namespace farrier
