#pragma once

#include <memory>

#include "farrier/kernel.hpp"

namespace farrier {

/// Only then are the inputs warped and the bands widened. A bandwidth of the user's gives the plain model.
inline bool choosesByEvidence(const KernelSettings& settings) {
  return settings.bandwidth == Bandwidth(BandwidthRule::evidence);
}

// The stages of a curve's fit. After `planKernel`, either fit
// `kernelRegression` and give the result to `finishKernel`, or take a `RelevanceRun` to its end.

struct KernelPlan {
  std::vector<std::string> names;
  KernelBasis basis;
  KernelSettings settings;
  std::vector<Warning> warnings;
};

/// Checks the data and the options, and chooses the centres and the bandwidth.
KernelPlan planKernel(const KernelOptions& options);

RegressionOptions kernelRegression(const KernelOptions& options, const KernelPlan& plan);

/// A fit of y to the plan's kernels.
struct KernelWeights {
  LinearPredictor linear;
  double sigma = 0;
  bool converged = false;
};

KernelFit finishKernel(const KernelOptions& options, KernelPlan plan, const KernelWeights& weights);

class RelevanceRun {
 public:
  RelevanceRun(KernelOptions options, KernelPlan plan);
  ~RelevanceRun();

  /// Takes a short step. Returns an estimate of the share that is done, which is 1 when `result` may be
  /// called.
  double advance();
  KernelFit result() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace farrier
