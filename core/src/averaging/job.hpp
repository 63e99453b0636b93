#pragma once

#include <memory>

#include "farrier/model_average.hpp"
#include "jobs/kinds.hpp"

namespace farrier {

/// The fit, in short steps.
class ModelAverageRun {
 public:
  explicit ModelAverageRun(ModelAverageOptions options);
  ~ModelAverageRun();

  /// Returns an estimate of the share of the work that is done, which is 1 when `result` may be called.
  double advance();
  ModelAverageFit result() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

inline constexpr char averagingStage[] = "Visiting models";
using ModelAverageJob = SerialJob<ModelAverageRun, ModelAverageOptions, averagingStage>;

}  // namespace farrier
