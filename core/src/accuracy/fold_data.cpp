#include "accuracy/fold_data.hpp"

#include <algorithm>
#include <cmath>

#include "accuracy/plan.hpp"
#include "data/columns.hpp"
#include "data/missing.hpp"
#include "numerics/slices.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

/// The options for some of the rows.
RegressionOptions withRows(RegressionOptions options, std::span<const int> rows) {
  options.x = selectRows(options.x, rows);
  options.y = selectEntries(options.y, rows);
  const auto keep = [&](auto&... lists) {
    ((lists ? void(lists = selectEntries(*lists, rows)) : void()), ...);
  };
  keep(options.offset, options.weights, options.trials, options.status, options.strata, options.cluster);
  return options;
}

/// Hazards are scored against one another, so they are taken at the mean coefficients. The mean of exp(eta)
/// can rest on one wild draw, and that row would then outweigh every other in its risk sets.
void keepOnlyMeans(Model& model) {
  model.linear->draws.reset();
  model.clusters.reset();
  for (BaselineHazard& hazard : model.hazards.value()) hazard.draws.reset();
}

}  // namespace

std::optional<std::vector<double>> prepareForModel(RegressionOptions& training, GapFilling missing) {
  training.names = columnNames(training.names, training.x.columns);
  training.groups.emplace();
  training.keepDraws = training.settleBorderline = training.loo = training.sensitivity = false;
  if (missing != GapFilling::median) return std::nullopt;
  std::vector<double> medians = observedMedians(training.x);
  // A column observed only in the held-out rows becomes constant, and so plays no part.
  std::ranges::replace_if(medians, [](double median) { return std::isnan(median); }, 0);
  fillMissing(training.x, medians);
  return medians;
}

FoldData::FoldData(CrossValidateOptions options, int fold) {
  const Folds folds = planFolds(options, outcomeOf(options));
  requireWithin("fold", fold, 0, folds.count() - 1);
  RegressionOptions& all = options.regression;
  // The held-out rows belong to new clusters, and their intervals are not scored.
  heldOut.x = selectRows(all.x, folds.heldOut(fold));
  heldOut.intervals = false;
  if (all.offset) heldOut.offset = selectEntries(*all.offset, folds.heldOut(fold));
  training = withRows(std::move(all), folds.training(fold));
  if (const auto medians = prepareForModel(training, options.missing)) fillMissing(heldOut.x, *medians);
  heldOut.names = training.names;
}

void FoldData::predictWith(Model model, FoldResult& result) {
  heldOut.model = std::move(model);
  if (heldOut.model.hazards) keepOnlyMeans(heldOut.model);
  Prediction prediction = predict(heldOut);
  result.predictions.push_back(std::move(prediction.mean));
  if (prediction.probabilities) result.probabilities.push_back(std::move(*prediction.probabilities));
}

}  // namespace farrier
