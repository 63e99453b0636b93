#pragma once

#include <algorithm>

#include "families/likelihood.hpp"
#include "numerics/vectors.hpp"

namespace farrier {

/// Rows of 0 or 1, whose log odds are eta less `bar`. Without weights, it takes all the rows at once in
/// vectors.
class BernoulliLikelihood final : public RowLikelihood<BernoulliLikelihood> {
 public:
  /// Only the weights are taken from `outcome`. `bar` may be empty. All must outlive this.
  BernoulliLikelihood(const Outcome& outcome, Values y, Values bar = {})
      : RowLikelihood(outcome), y_(y), bar_(bar) {}

  auto termsGiven(Values /*own*/) const {
    return [this](int i, double eta) { return logisticTerms(bar_.empty() ? eta : eta - bar_[i], y_[i], 1); };
  }

  double value(Values eta, Values own) const override {
    if (!outcome.weights.empty()) return RowLikelihood::value(eta, own);
    surprises_.assign(eta.begin(), eta.end());
    addScaled(bar_, -1, surprises_);
    for (std::size_t i = 0; i < y_.size(); ++i) surprises_[i] *= 1 - 2 * y_[i];
    return -sumSoftplus(surprises_);
  }

  double expand(Values eta, Values own, std::span<double> score, std::span<double> curvature) const override {
    if (!outcome.weights.empty()) return RowLikelihood::expand(eta, own, score, curvature);
    std::ranges::copy(eta, curvature.begin());
    addScaled(bar_, -1, curvature);
    return expandBernoulli(curvature, y_, score);
  }

 private:
  Values y_, bar_;
  mutable std::vector<double> surprises_;
};

}  // namespace farrier
