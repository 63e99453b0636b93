#pragma once

#include "regression/posterior.hpp"

namespace farrier {

/// In a draw, a column is a signal if its effect exceeds the standard error that it would have alone. A set
/// grows from the column that is most often one, until some member is a signal in `level` of the draws.
std::vector<CredibleSet> credibleSetsOf(const RegressionPosterior& posterior);

}  // namespace farrier
