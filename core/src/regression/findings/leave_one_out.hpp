#pragma once

#include "regression/posterior.hpp"

namespace farrier {

/// A row that counts several times has one of its copies left out.
LeaveOneOut leaveOneOut(const RegressionPosterior& posterior, bool converged, std::optional<int> draws = {});

}  // namespace farrier
