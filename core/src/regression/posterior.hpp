#pragma once

#include <functional>
#include "diagnostics/pooled_draws.hpp"
#include "regression/prepare.hpp"

namespace farrier {

/// The draws of a finished run, in the units of the user's data. Entry e of the coefficients is that of
/// column e % p of x, in the linear predictor e / p.
struct RegressionPosterior {
  const RegressionContext& context;
  const PooledDraws& draws;
  /// One per place, in the units of the draws.
  const std::vector<SampledSummary>& summaries;

  const DrawLayout& layout() const { return context.layout; }
  const FamilyDefinition& family() const { return definitionOf(context.outcome.family); }
  int predictors() const { return family().predictors(context.outcome.classes); }
  int entries() const { return context.x.columns * predictors(); }

  /// -1 if it was left out, and is 0.
  int placeOf(int entry) const {
    const int column = context.problemColumns[entry % context.x.columns];
    return column < 0 ? -1 : layout().coefficients[column * predictors() + entry / context.x.columns];
  }
  double coefficientScale(int entry) const {
    return context.outcomeScale / context.columns.scale[entry % context.x.columns];
  }

  Series constantSeries(double value) const {
    return {.values = std::vector<float>(draws.count()), .offset = value};
  }
  SampledSummary constant(double value) const {
    const double count = draws.count();
    return {
        .mean = value, .median = value, .lower = value, .upper = value, .essBulk = count, .essTail = count};
  }

  Series coefficient(int entry) const {
    return placeOf(entry) < 0 ? constantSeries(0) : draws.series(placeOf(entry), coefficientScale(entry));
  }

  /// For sigma, the random intercepts and their sd.
  Series inOutcomeUnits(int place) const { return draws.series(place, context.outcomeScale); }
  SampledSummary summaryInOutcomeUnits(int place) const {
    return inUnits(summaries[place], 0, context.outcomeScale);
  }
  Series sigma() const { return layout().sigma ? inOutcomeUnits(layout().sigma.first) : constantSeries(1); }

  /// For an intercept, or a baseline, which is the intercept at the columns' means.
  Series level(int place) const {
    Series series = inOutcomeUnits(place);
    series.offset += context.outcomeCenter / context.outcomeScale;
    return series;
  }
  SampledSummary summaryOfLevel(int place) const {
    return inUnits(summaries[place], context.outcomeCenter / context.outcomeScale, context.outcomeScale);
  }

  /// At most `count` evenly spaced draws, with a row for each and a column for each place.
  Matrix spaced(int count) const;
  /// The means of the family's own parameters.
  std::vector<double> meanOwn() const;

  /// As a user would know it.
  std::string nameOf(int place) const;

  /// The imputed table that a row of `spaced` was fitted to.
  int tableOf(int draw, const Matrix& spaced) const { return draw * context.imputed.tables() / spaced.rows; }

  /// That of the training rows, from one value of each coefficient and random intercept, which `valueAt`
  /// gives by its place and in the units of the draws. `version` is a column of the imputed values. With
  /// `ofAllRows`, the context must have those.
  std::vector<double> linearPredictor(const std::function<double(int)>& valueAt, int version = 0,
                                      bool ofAllRows = false) const;
  std::vector<double> meanLinearPredictor() const {
    return linearPredictor([&](int place) { return summaries[place].mean; });
  }
};

}  // namespace farrier
