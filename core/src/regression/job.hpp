#pragma once

#include "diagnostics/stopping_rule.hpp"
#include "jobs/job.hpp"
#include "regression/chain.hpp"
#include "regression/prepare.hpp"

namespace farrier {

/// All of a fit but its chains, which are its tasks: it gives them rounds until the stopping rule is met.
class RegressionJob {
 public:
  using Options = RegressionOptions;
  using Task = RegressionChain;

  explicit RegressionJob(RegressionOptions options);

  RegressionProblem takeSetup() { return std::move(prepared_.problem); }
  Batch<Round> next(std::vector<ChainDraws> answers);
  RegressionFit result() const;

 private:
  PreparedRegression prepared_;
  SamplingPlan plan_;
  StoppingRule rule_;
};

}  // namespace farrier
