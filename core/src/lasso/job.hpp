#pragma once

#include "farrier/lasso.hpp"
#include "jobs/kinds.hpp"

namespace farrier {

inline constexpr char lassoStage[] = "Following the path";
using LassoJob = SerialJob<LassoRun, LassoOptions, lassoStage>;

}  // namespace farrier
