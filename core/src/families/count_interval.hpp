#pragma once

#include "families/definition.hpp"

namespace farrier {

/// P(y <= count) under one saved draw, whose mean is given.
using CountCdf = std::function<double(double count, double mean, int draw)>;

/// Quantiles of the even mixture over draws, for counts whose mean is exp(eta).
PredictiveInterval countInterval(CountCdf cdf, double level);

}  // namespace farrier
