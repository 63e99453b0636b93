#pragma once

#include <memory>
#include <optional>

#include "diagnostics/stopping_rule.hpp"
#include "jobs/job.hpp"
#include "regression/draw_layout.hpp"
#include "regression/sampler.hpp"

namespace farrier {

/// One Markov chain and its draws. What it draws depends on the problem and its index, and on nothing else.
class RegressionChain {
 public:
  using Setup = RegressionProblem;
  using Order = Round;
  using Answer = ChainDraws;

  RegressionChain(std::shared_ptr<const RegressionProblem> problem, int index);

  Step<ChainDraws> advance(const Round& round);

 private:
  void restartUnder(int variant);
  /// What the means of thin columns add to a linear predictor.
  double uncentredPart(int predictor) const;
  std::vector<double> usersCoefficients() const;
  std::vector<double> probed(Values beta) const;
  std::vector<double> logWeights() const;
  std::vector<double> currentDraw() const;
  std::vector<double> offsets() const;

  std::shared_ptr<const RegressionProblem> problem_;
  int index_;
  int variant_ = -1;
  std::unique_ptr<State> state_;
  std::unique_ptr<Sampler> sampler_;
  DrawLayout layout_;
  int iteration_ = 0;
  /// From the end of warm-up.
  std::optional<DrawStore> store_;
};

}  // namespace farrier
