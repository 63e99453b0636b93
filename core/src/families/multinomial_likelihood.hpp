#pragma once

#include <vector>

#include "families/likelihood.hpp"

namespace farrier {

class MultinomialLikelihood final : public Likelihood {
 public:
  explicit MultinomialLikelihood(const Outcome& outcome) : outcome_(outcome) {}

  /// It leaves the odds of each class against the row's likeliest, and their totals.
  double value(Values eta, Values own) const override;
  double expand(Values eta, Values own, std::span<double> score, std::span<double> curvature) const override;
  std::vector<double> coupling(Values score, std::span<double> curvature) const override;
  void forEachPredictor(Values eta, const std::function<void(int, const Likelihood&)>& visit) const override;

 private:
  const Outcome& outcome_;
  mutable std::vector<double> highest_, odds_, totals_;
};

}  // namespace farrier
