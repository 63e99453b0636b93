#pragma once

#include "regression/posterior.hpp"

namespace farrier {

/// Among the penalised columns, by the method of regression/findings/set_finder.hpp.
std::vector<CredibleSet> credibleSetsOf(const RegressionPosterior& posterior);

}  // namespace farrier
