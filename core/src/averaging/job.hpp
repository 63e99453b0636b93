#pragma once

#include "farrier/model_average.hpp"
#include "jobs/kinds.hpp"

namespace farrier {

inline constexpr char averagingStage[] = "Visiting models";
using ModelAverageJob = SerialJob<ModelAverageRun, ModelAverageOptions, averagingStage>;

}  // namespace farrier
