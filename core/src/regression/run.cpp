#include "farrier/regression.hpp"
#include "jobs/runner.hpp"
#include "regression/job.hpp"

namespace farrier {

struct RegressionRun::Parts : Runner<RegressionJob> {
  using Runner::Runner;
};

RegressionRun::RegressionRun(RegressionOptions options) {
  const int threads = options.threads;
  parts_ = std::make_unique<Parts>(std::move(options), threads);
}

RegressionRun::~RegressionRun() = default;

RegressionProgress RegressionRun::advance() {
  const Batch<Round>& next = parts_->advance();
  return {next.fraction, next.stage, next.done};
}

RegressionFit RegressionRun::result() { return parts_->result(); }

RegressionFit fitRegression(RegressionOptions options) { return RegressionRun(std::move(options)).result(); }

}  // namespace farrier
