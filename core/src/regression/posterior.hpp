#pragma once

#include "diagnostics/pooled_draws.hpp"
#include "regression/prepare.hpp"

namespace farrier {

/// The draws of a finished run, in the units of the user's data.
struct RegressionPosterior {
  const RegressionContext& context;
  const PooledDraws& draws;
  /// One per slot, in the units of the draws.
  const std::vector<SampledSummary>& summaries;

  double coefficientScale(int j) const { return context.outcomeScale / context.columns.scale[j]; }

  Series coefficient(int j) const {
    if (context.slots[j] < 0) return {.values = std::vector<float>(draws.count())};
    return draws.series(context.slots[j], coefficientScale(j));
  }

  Series sigma() const { return draws.series(slot::sigma, context.outcomeScale); }

  /// For the intercept, or the baseline, which is the intercept at the columns' means.
  Series outcome(int place) const {
    Series series = draws.series(place, context.outcomeScale);
    series.offset += context.outcomeCenter / context.outcomeScale;
    return series;
  }
};

}  // namespace farrier
