#pragma once

#include "families/classes.hpp"
#include "families/concordance.hpp"
#include "numerics/moments.hpp"
#include "numerics/vectors.hpp"

namespace farrier {

/// The parameters are the first cutpoint and the logs of the gaps to the others, so any values are in order.
inline std::vector<double> cutpointsOf(Values own) {
  std::vector<double> cutpoints{own[0]};
  for (const double logGap : own.subspan(1)) cutpoints.push_back(cutpoints.back() + std::exp(logGap));
  return cutpoints;
}

/// With F logistic, F(upper) - F(lower) = F(upper) F(-lower) (1 - exp(lower - upper)). Nothing there cancels,
/// and the last factor does not depend on eta.
class OrdinalLikelihood final : public RowLikelihood<OrdinalLikelihood> {
 public:
  explicit OrdinalLikelihood(const Outcome& outcome)
      : RowLikelihood(outcome), classWeights_(classWeights(outcome)) {}

  auto termsGiven(Values own) const {
    return [this, cutpoints = cutpointsOf(own)](int i, double eta) {
      const auto y = static_cast<std::size_t>(outcome.y[i]);
      RowTerms terms{.power = 1};
      // The factor F(margin), where the margin moves with eta in this direction.
      const auto add = [&](double margin, double direction) {
        const double odds = std::exp(-std::abs(margin));
        const double lesser = odds / (1 + odds);
        terms.divisor *= 1 + odds;
        terms.value += std::min(margin, 0.0);
        terms.score += direction * (margin > 0 ? lesser : 1 - lesser);
        terms.curvature += lesser * (1 - lesser);
      };
      if (y < cutpoints.size()) add(cutpoints[y] - eta, -1);
      if (y > 0) add(eta - cutpoints[y - 1], 1);

      return terms;
    };
  }

  double remainder(Values own) const override {
    double sum = 0;
    for (std::size_t k = 1; k < own.size(); ++k)
      sum += classWeights_[k] * std::log(-std::expm1(-std::exp(own[k])));
    return sum;
  }

  double expandOwn(Values eta, Values own, std::span<double> slopes) const override {
    const std::vector<double> cutpoints = cutpointsOf(own);
    std::ranges::fill(slopes, 0);
    for (int i = 0; i < outcome.rows(); ++i) {
      const auto y = static_cast<std::size_t>(outcome.y[i]);
      if (y < cutpoints.size()) slopes[y] += outcome.weight(i) * logistic(eta[i] - cutpoints[y]);
      if (y > 0) slopes[y - 1] -= outcome.weight(i) * logistic(cutpoints[y - 1] - eta[i]);
    }
    // Each parameter moves its own cutpoint and all those above.
    for (std::size_t k = own.size() - 1; k > 0; --k) {
      const double gap = std::exp(own[k]);
      slopes[k - 1] += slopes[k];
      slopes[k] = gap * (slopes[k] + classWeights_[k] / std::expm1(gap));
    }
    return value(eta, own) + remainder(own);
  }

 private:
  std::vector<double> classWeights_;
};

/// P(y <= k) = logistic(cutpoints[k] - eta).
class OrdinalFamily final : public ClassFamily {
 public:
  OrdinalFamily()
      : ClassFamily({.kind = OutcomeKind::grade,
                     .hasIntercept = false,
                     .hasClasses = true,
                     .separable = true,
                     .options = {"offset", "cluster", "classes"}}) {}

  std::unique_ptr<Likelihood> likelihood(const Outcome& outcome) const override {
    return std::make_unique<OrdinalLikelihood>(outcome);
  }

  NullFit nullFit(const Outcome& outcome) const override {
    std::vector<double> weights = classWeights(outcome);
    for (double& weight : weights) weight = std::max(weight, 1e-3);
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    NullFit fit;
    double below = 0;
    double previous = 0;
    for (int k = 0; k + 1 < outcome.classes; ++k) {
      below += weights[k];
      const double cutpoint = std::log(below / (total - below));
      fit.own.push_back(k == 0 ? cutpoint : std::log(cutpoint - previous));
      previous = cutpoint;
    }
    if (!outcome.offset.empty()) fit.own[0] += average(outcome.offset, outcome.weights);
    return fit;
  }

  std::vector<std::string> ownNames(int classes) const override {
    std::vector<std::string> names;
    for (int k = 0; k + 1 < classes; ++k) names.push_back("cutpoint[" + std::to_string(k) + ']');
    return names;
  }

  /// Each cutpoint has the prior of an intercept. The sum of the log gaps is the Jacobian.
  double ownLogPrior(Values own, double precision) const override {
    const std::vector<double> cutpoints = cutpointsOf(own);
    return std::accumulate(own.begin() + 1, own.end(), 0.0) - precision * dot(cutpoints, cutpoints) / 2;
  }

  std::vector<double> reported(Values own, double shift) const override {
    std::vector<double> cutpoints = cutpointsOf(own);
    for (double& cutpoint : cutpoints) cutpoint += shift;
    return cutpoints;
  }

  double mean(Values eta, Values own) const override {
    double sum = 0;
    for (const double cutpoint : cutpointsOf(own)) sum += logistic(eta[0] - cutpoint);
    return sum;
  }

  std::vector<double> probabilities(Values eta, Values own) const override {
    std::vector<double> chances;
    double below = 0;
    for (const double cutpoint : cutpointsOf(own)) {
      chances.push_back(logistic(cutpoint - eta[0]) - below);
      below = logistic(cutpoint - eta[0]);
    }
    chances.push_back(1 - below);
    return chances;
  }

 private:
  /// A higher class is taken as an earlier event.
  void scoreRanking(const HeldOut& heldOut, ClassScores& scores) const override {
    Outcome asTimes{.y = heldOut.outcome.y, .weights = heldOut.outcome.weights};
    for (double& y : asTimes.y) y = -y;
    asTimes.status.assign(asTimes.y.size(), 1);
    scores.concordance = scores.auc =
        heldOut.rankNothing ? Score{0.5, 0} : concordance(asTimes, heldOut.mean);
  }
};

}  // namespace farrier
