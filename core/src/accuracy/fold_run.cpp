#include <algorithm>
#include <cmath>
#include <utility>

#include "accuracy/plan.hpp"
#include "data/columns.hpp"
#include "data/missing.hpp"
#include "farrier/cross_validate.hpp"
#include "farrier/lasso.hpp"
#include "numerics/moments.hpp"
#include "numerics/slices.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

/// The means alone: the intervals for new observations would cost far more, and are not scored.
std::vector<double> predictMeans(Model model, Matrix x) {
  if (model.linear->family != Family::logistic) model.linear->draws.reset();
  return predict({std::move(model), std::move(x)}).mean;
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

/// Runs the regression, the lasso and the model of the unpenalised columns in turn.
struct FoldRun::State {
  State(CrossValidateOptions options, int fold) : fold(fold) {
    const Folds folds = planFolds(options);
    requireWithin("fold", fold, 0, folds.count() - 1);
    training = std::move(options.regression);
    heldOut = selectRows(training.x, folds.heldOut(fold));
    training.x = selectRows(training.x, folds.training(fold));
    training.y = selectEntries(training.y, folds.training(fold));
    if (options.missing == GapFilling::median) {
      std::vector<double> medians = observedMedians(training.x);
      // A column observed only in the held-out rows becomes constant, and so plays no part.
      std::ranges::replace_if(medians, [](double median) { return std::isnan(median); }, 0);
      fillMissing(training.x, medians);
      fillMissing(heldOut, medians);
    }
    training.groups.emplace();
    training.keepDraws = false;
    inFold(fold, [&] { sampler.emplace(training); });
  }

  double advance() {
    switch (result.predictions.size()) {
      case 0:
        return 0.9 * advanceRegression();
      case 1:
        return 0.9 + 0.05 * advanceLasso();
      case 2:
        return advanceUnpenalized() ? 1 : 0.96;
      default:
        return 1;
    }
  }

  double advanceRegression() {
    const RegressionProgress progress = sampler->advance();
    if (!progress.done) return progress.fraction;
    RegressionFit fit = sampler->result();
    sampler.reset();
    result = {{predictMeans(std::move(fit.model), heldOut)}, fit.converged, fit.settings, fit.warnings};
    return 1;
  }

  double advanceLasso() {
    if (!lasso) startLasso(std::nullopt);
    const double done = lasso->advance();
    if (done < 1) return lassoWasExtended ? 1 : done;
    LassoFit fit = lasso->result();
    // A user would follow this warning's advice, so a fair comparison must too.
    if (!lassoWasExtended && std::ranges::count(fit.warnings, "end-of-path", &Warning::code) > 0) {
      lassoWasExtended = true;
      startLasso(square(fit.settings.pathRatio));
      return 1;
    }
    lasso.reset();
    result.predictions.push_back(predictMeans(std::move(fit.model), heldOut));
    return 1;
  }

  void startLasso(std::optional<double> pathRatio) {
    lasso.emplace(
        LassoOptions{.x = training.x,
                     .y = training.y,
                     .names = training.names,
                     .family = training.family == Family::logistic ? Family::logistic : Family::gaussian,
                     .unpenalized = training.unpenalized,
                     .standardize = training.standardize,
                     .pathRatio = pathRatio,
                     .seed = training.seed});
  }

  /// Returns whether it is done.
  bool advanceUnpenalized() {
    const std::vector<int> columns =
        resolveColumns("unpenalized", training.unpenalized, columnNames(training.names, training.x.columns));
    if (columns.empty()) {
      result.predictions.emplace_back(heldOut.rows, average(training.y));
      return true;
    }
    if (!sampler) {
      RegressionOptions alone = training;
      alone.x = selectColumns(training.x, columns);
      alone.names = result.settings.unpenalized;
      alone.unpenalized = {alone.names->begin(), alone.names->end()};
      sampler.emplace(std::move(alone));
    }
    if (!sampler->advance().done) return false;
    RegressionFit fit = sampler->result();
    result.predictions.push_back(predictMeans(std::move(fit.model), selectColumns(heldOut, columns)));
    result.converged &= fit.converged;
    result.warnings.insert(result.warnings.end(), fit.warnings.begin(), fit.warnings.end());
    return true;
  }

  int fold;
  RegressionOptions training;
  Matrix heldOut;
  std::optional<RegressionRun> sampler;
  std::optional<LassoRun> lasso;
  bool lassoWasExtended = false;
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
