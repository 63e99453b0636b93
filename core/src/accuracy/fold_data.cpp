#include "accuracy/fold_data.hpp"

#include "accuracy/plan.hpp"
#include "data/columns.hpp"
#include "model/gaps.hpp"
#include "numerics/slices.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

/// A prediction is a mean, which needs fewer imputed tables than an interval does.
constexpr int tablesForModel = 4;

/// The options for some of the rows.
RegressionOptions withRows(RegressionOptions options, std::span<const int> rows) {
  options.x = selectRows(options.x, rows);
  options.y = selectEntries(options.y, rows);
  const auto keep = [&](auto&... lists) {
    ((lists ? void(lists = selectEntries(*lists, rows)) : void()), ...);
  };
  keep(options.offset, options.weights, options.trials, options.status, options.strata, options.cluster,
       options.start, options.subject);
  for (ClusterTerm& term : options.groupings) term.labels = selectEntries(term.labels, rows);
  // Folds score the hazard of the event alone.
  options.competing.reset();
  return options;
}

/// Hazards are scored against one another, so they are taken at the mean coefficients. The mean of exp(eta)
/// can rest on one wild draw, and that row would then outweigh every other in its risk sets.
void keepOnlyMeans(Model& model) {
  model.linear->draws.reset();
  model.clusters.reset();
  model.otherClusters.reset();
  for (BaselineHazard& hazard : model.hazards.value()) hazard.draws.reset();
}

}  // namespace

Matrix LearntDesign::make(const Matrix& inputs) const {
  Matrix x = coding.make(inputs);
  if (gaps && !isSparse(x)) fillGaps(*gaps, x);
  return x;
}

LearntDesign prepareForModel(RegressionOptions& training, GapFilling missing,
                             const std::optional<ModelEncoding>& encoding) {
  terms::Coding coding(encoding ? *encoding
                                : terms::numbersNamed(columnNames(training.names, training.x.columns)));
  if (encoding) {
    training.categories.clear();
    training.priorColumns.clear();
    training.priorScales.reset();
    training.sharedScales.clear();
  }
  const Matrix inputs = std::move(training.x);
  terms::GapFindings found = terms::makeDesign(coding, inputs, missing, tablesForModel, training);
  training.groups.emplace();
  training.keepDraws = training.settleBorderline = training.loo = training.sensitivity = false;
  return {std::move(coding), std::move(found.model)};
}

FoldData::FoldData(CrossValidateOptions options, const std::optional<ModelEncoding>& encoding, int fold) {
  const Folds folds = planFolds(options, outcomeOf(options));
  requireWithin("fold", fold, 0, folds.count() - 1);
  RegressionOptions& all = options.regression;
  // The held-out rows belong to new clusters, and their intervals are not scored.
  heldOut.x = selectRows(all.x, folds.heldOut(fold));
  heldOut.intervals = false;
  if (all.offset) heldOut.offset = selectEntries(*all.offset, folds.heldOut(fold));
  training = withRows(std::move(all), folds.training(fold));
  heldOut.x = prepareForModel(training, options.missing, encoding).make(heldOut.x);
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
