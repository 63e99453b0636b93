#pragma once

#include "farrier/means.hpp"
#include "means/marginal_model.hpp"

namespace farrier::means {

/// A checked model about the given centre, or about the one of highest marginal likelihood. There tau is
/// integrated out under its half-Cauchy prior, unless the settings fix it.
MarginalModel centeredModel(const Observations& data, const MeansSettings& settings);

}  // namespace farrier::means
