#include <algorithm>
#include <cmath>
#include <utility>

#include "accuracy/fitters.hpp"
#include "accuracy/plan.hpp"
#include "data/columns.hpp"
#include "data/missing.hpp"
#include "farrier/cross_validate.hpp"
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

/// A mistake in the options is the same in every fold. One in the data may be this fold's alone.
template <class Work>
auto inFold(int fold, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    if (error.code() == "invalid-option") throw;
    throw Error(error.code(), phrase("In the training rows of fold {}: {}", fold + 1, error.message()));
  }
}

}  // namespace

/// Runs each of the methods in turn.
struct FoldRun::State {
  State(CrossValidateOptions options, int fold) : fold(fold) {
    const Folds folds = planFolds(options, outcomeOf(options));
    requireWithin("fold", fold, 0, folds.count() - 1);
    RegressionOptions& all = options.regression;
    all.names = columnNames(all.names, all.x.columns);
    // The held-out rows belong to new clusters, and their intervals are not scored.
    heldOut = {.x = selectRows(all.x, folds.heldOut(fold)), .names = all.names, .intervals = false};
    if (all.offset) heldOut.offset = selectEntries(*all.offset, folds.heldOut(fold));
    training = withRows(std::move(all), folds.training(fold));
    if (options.missing == GapFilling::median) {
      std::vector<double> medians = observedMedians(training.x);
      // A column observed only in the held-out rows becomes constant, and so plays no part.
      std::ranges::replace_if(medians, [](double median) { return std::isnan(median); }, 0);
      fillMissing(training.x, medians);
      fillMissing(heldOut.x, medians);
    }
    training.groups.emplace();
    training.keepDraws = training.settleBorderline = false;
    inFold(fold, [&] { fitter = comparedMethods()[0].start(training); });
  }

  double advance() {
    const auto remaining = comparedMethods().subspan(result.predictions.size());
    if (remaining.empty()) return 1;
    if (!fitter) fitter = remaining[0].start(training);
    const double share = fitter->advance();
    if (share < 1) return finished + remaining[0].share * share;
    record(std::exchange(fitter, nullptr)->result());
    return remaining.size() == 1 ? 1 : finished += remaining[0].share;
  }

  void record(Fitted fitted) {
    if (result.predictions.empty()) result.settings = fitted.settings.value();
    result.converged &= fitted.converged;
    result.warnings.insert(result.warnings.end(), fitted.warnings.begin(), fitted.warnings.end());
    heldOut.model = std::move(fitted.model);
    if (heldOut.model.hazards) keepOnlyMeans(heldOut.model);
    Prediction prediction = predict(heldOut);
    result.predictions.push_back(std::move(prediction.mean));
    if (prediction.probabilities) result.probabilities.push_back(std::move(*prediction.probabilities));
  }

  int fold;
  RegressionOptions training;
  PredictOptions heldOut;
  std::unique_ptr<Fitter> fitter;
  double finished = 0;
  FoldResult result;
};

FoldRun::FoldRun(CrossValidateOptions options, int fold)
    : state_(std::make_unique<State>(std::move(options), fold)) {}

FoldRun::~FoldRun() = default;

double FoldRun::advance() {
  return inFold(state_->fold, [&] { return state_->advance(); });
}

FoldResult FoldRun::result() const { return state_->result; }

}  // namespace farrier
