#pragma once

#include <set>

#include "diagnostics/stopping_rule.hpp"
#include "jobs/job.hpp"
#include "regression/chain.hpp"
#include "regression/prepare.hpp"

namespace farrier {

/// All of a fit but its chains, which are its tasks: it gives them rounds until the stopping rule is met.
/// Then it does the same, more briefly, for each alternative prior that the draws cannot be reweighted to,
/// and in full for each competing event.
class RegressionJob {
 public:
  using Options = RegressionOptions;
  using Task = RegressionChain;

  /// Given `newRows`, it samples only until their predictions are precise, and only the model is of use.
  /// It does not sample on to settle whether the columns that are named in `unreported` are clear.
  explicit RegressionJob(RegressionOptions options, const Matrix& newRows = {},
                         const std::set<std::string>& unreported = {});

  RegressionProblem takeSetup() { return std::move(prepared_.problem); }
  Batch<Round> next(std::vector<ChainDraws> answers);
  RegressionFit result() const;
  /// Once done: leave-one-out from a few hundred draws, unless the data are so large that even that is slow.
  std::optional<LeaveOneOut> roughLeaveOneOut() const;

 private:
  /// Each takes the answers only if they are to its own last round.
  Round nextOfFit(std::vector<ChainDraws>& answers);
  Round nextOfAlternatives(std::vector<ChainDraws>& answers);
  Round nextOfCauses(std::vector<ChainDraws>& answers);

  bool wantsLoo_;
  bool wantsSensitivity_;
  PreparedRegression prepared_;
  SamplingPlan plan_;
  StoppingRule rule_;
  bool isSampled_ = false;
  std::optional<ProvisionalEffects> provisional_;
  /// The iterations after which they are next brought up to date.
  int nextGlimpse_ = 3;
  /// Those that are finished, and the rule of the next if it is being refitted.
  std::vector<PriorAlternative> alternatives_;
  std::optional<StoppingRule> refit_;
  SamplingPlan refitPlan_;
  bool refitsConverged_ = true;
  std::vector<RegressionFit> causes_;
  std::optional<StoppingRule> ofCause_;
};

}  // namespace farrier
