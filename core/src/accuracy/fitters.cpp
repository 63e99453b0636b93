#include "accuracy/fitters.hpp"

#include <algorithm>
#include <array>

#include "data/columns.hpp"
#include "families/catalogue.hpp"
#include "jobs/runner.hpp"
#include "lasso/job.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "regression/job.hpp"

namespace farrier {
namespace {

class SamplerFitter final : public Fitter {
 public:
  SamplerFitter(RegressionOptions options, int threads, const Matrix& newRows)
      : run_(std::move(options), threads, newRows) {}

  double advance() override {
    const Batch<Round>& progress = run_.advance();
    return progress.done ? 1 : progress.fraction;
  }

  Fitted result() override {
    RegressionFit fit = run_.result();
    return {std::move(fit.model), fit.converged, std::move(fit.warnings), std::move(fit.settings)};
  }

 private:
  Runner<RegressionJob> run_;
};

LassoOptions lassoOf(const RegressionOptions& training) {
  const Grouping units = outcomeOf(training, training.x.rows).units;
  const bool keepsUnits = units.count() > 0 && definitionOf(training.family).takes("cluster");
  return {.x = training.x,
          .y = training.y,
          .names = training.names,
          .family = definitionOf(training.family).traits.lassoFamily.value_or(training.family),
          .unpenalized = training.unpenalized,
          .standardize = training.standardize,
          // Far finer than any score can tell, and it takes half as long as the default.
          .tolerance = 1e-9,
          .seed = training.seed,
          .offset = training.offset,
          .weights = training.weights,
          .trials = training.trials,
          .status = training.status,
          .strata = training.strata,
          .ties = training.ties,
          .cluster = keepsUnits ? std::optional(selectEntries(units.names, units.ofRow)) : std::nullopt,
          .start = training.start};
}

/// Goes further down the path for as long as the best penalty is at its end. A user would follow that
/// warning's advice, so a fair comparison must too.
class LassoFitter final : public Fitter {
 public:
  LassoFitter(LassoOptions options, int extensions)
      : options_(std::move(options)), extensions_(extensions), run_(std::in_place, options_) {}

  double advance() override {
    const double done = run_->advance();
    if (done < 1) return isExtended_ ? 0.99 : 0.99 * done;
    fit_ = run_->result();
    if (extensions_-- == 0 || std::ranges::count(fit_.warnings, "end-of-path", &Warning::code) == 0) return 1;
    options_.pathRatio = square(fit_.settings.pathRatio);
    options_.pathLength = LassoOptions{}.pathLength;
    isExtended_ = true;
    run_.emplace(options_);
    return 0.99;
  }

  Fitted result() override { return {std::move(fit_.model)}; }

 private:
  LassoOptions options_;
  int extensions_;
  bool isExtended_ = false;
  std::optional<LassoRun> run_;
  LassoFit fit_;
};

/// With about as many columns as rows, nearly all of a likelihood's path is spent on its second half, where
/// the fit runs wild. So the first half is tried alone.
std::unique_ptr<Fitter> startLasso(const FoldData& data) {
  const Matrix& x = data.training.x;
  LassoOptions options = lassoOf(data.training);
  const bool halved =
      !definitionOf(options.family).traits.hasSigma && x.columns <= x.rows && 4 * x.columns > x.rows;
  if (halved) {
    options.pathLength /= 2;
    options.pathRatio = 1e-2;
  }
  return std::make_unique<LassoFitter>(std::move(options), halved ? 2 : 1);
}

std::unique_ptr<Fitter> startUnpenalized(const FoldData& data) {
  const RegressionOptions& training = data.training;
  const std::vector<int> columns = resolveColumns("unpenalized", training.unpenalized, *training.names);
  if (columns.empty()) {
    // The fit with no predictors is the top of any lasso's path.
    LassoOptions top = lassoOf(training);
    top.penalty = 1e200;
    top.pathLength = 2;
    top.pathRatio = 0.999;
    return std::make_unique<LassoFitter>(std::move(top), 0);
  }
  RegressionOptions alone = training;
  alone.x = selectColumns(training.x, columns);
  alone.names = selectEntries(*training.names, columns);
  alone.categories.clear();
  alone.priorColumns.clear();
  alone.imputations.reset();
  alone.priorScales.reset();
  alone.sharedScales.clear();
  for (ClusterTerm& term : alone.groupings) term.slopes.clear();
  alone.unpenalized = {alone.names->begin(), alone.names->end()};
  return startSampler(std::move(alone), selectColumns(data.heldOut.x, columns));
}

constexpr std::array methods{
    Method{"regression", 0.6,
           [](const FoldData& data) { return startSampler(data.training, data.heldOut.x); }},
    Method{"lasso", 0.35, startLasso},
    Method{"unpenalized", 0.05, startUnpenalized,
           [](const RegressionOptions& options) { return options.unpenalized.empty() && !options.offset; }},
};

}  // namespace

std::unique_ptr<Fitter> startSampler(RegressionOptions training, const Matrix& newRows) {
  const int threads = training.threads;
  return std::make_unique<SamplerFitter>(std::move(training), threads, newRows);
}

std::span<const Method> comparedMethods() { return methods; }

}  // namespace farrier
