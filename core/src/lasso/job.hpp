#pragma once

#include <memory>

#include "farrier/lasso.hpp"
#include "jobs/kinds.hpp"

namespace farrier {

/// The fit, in short steps.
class LassoRun {
 public:
  explicit LassoRun(LassoOptions options);
  ~LassoRun();

  /// Returns the share of the work that is done, which is 1 when `result` may be called.
  double advance();
  LassoFit result() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

inline constexpr char lassoStage[] = "Following the path";
using LassoJob = SerialJob<LassoRun, LassoOptions, lassoStage>;

}  // namespace farrier
