#pragma once

#include "kernel/stages.hpp"
#include "regression/job.hpp"

namespace farrier {

/// Chooses the kernels, and then fits their weights: by the chains of a regression, or by itself for the RVM.
class KernelJob {
 public:
  using Options = KernelOptions;
  using Task = RegressionChain;

  explicit KernelJob(KernelOptions options);

  RegressionProblem takeSetup() { return regression_ ? regression_->takeSetup() : RegressionProblem{}; }
  Batch<Round> next(std::vector<ChainDraws> answers);
  KernelFit result() const;

 private:
  KernelOptions options_;
  KernelPlan plan_;
  std::optional<RegressionJob> regression_;
  std::optional<RelevanceRun> relevance_;
};

}  // namespace farrier
