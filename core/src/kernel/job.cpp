#include "kernel/job.hpp"

#include "jobs/runner.hpp"

namespace farrier {

KernelJob::KernelJob(KernelOptions options) : options_(std::move(options)), plan_(planKernel(options_)) {
  if (options_.method == KernelMethod::rvm) {
    relevance_.emplace(options_, plan_);
  } else {
    regression_.emplace(kernelRegression(options_, plan_));
  }
}

Batch<Round> KernelJob::next(std::vector<ChainDraws> answers) {
  Batch<Round> batch{.stage = "Choosing relevance vectors"};
  if (regression_) {
    batch = regression_->next(std::move(answers));
  } else {
    batch.fraction = relevance_->advance();
    batch.done = batch.fraction >= 1;
  }
  // Choosing the bandwidth came first, and the bands come last.
  batch.fraction = 0.1 + 0.85 * batch.fraction;
  return batch;
}

KernelFit KernelJob::result() const {
  if (relevance_) return relevance_->result();
  const RegressionFit fit = regression_->result();
  return finishKernel(options_, plan_, {*fit.model.linear, fit.sigma.median, fit.converged});
}

KernelFit fitKernel(const KernelOptions& options, const OnProgress& onProgress) {
  return runJob<KernelJob>(options, options.threads, onProgress);
}

}  // namespace farrier
