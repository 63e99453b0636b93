#include "selection/job.hpp"

#include <algorithm>
#include <utility>

#include "accuracy/plan.hpp"
#include "accuracy/pooling.hpp"
#include "data/columns.hpp"
#include "jobs/runner.hpp"
#include "model/draws.hpp"
#include "model/parts.hpp"
#include "selection/choice.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

constexpr int usualMaxSize = 20;
constexpr int mostCoefficients = 200;
constexpr double shareOfFit = 0.8;

/// As many as keep eta under all of them within `values`. The more rows, the more alike the draws are.
int drawsWithin(double values, const RegressionOptions& training, const Model& full) {
  const int predictors = definitionOf(training.family).predictors(full.linear->classes.value_or(0));
  return static_cast<int>(std::clamp<double>(values / training.x.rows / predictors, 20, savedDrawCount));
}

int resolveMaxSize(std::optional<int> asked, const Outcome& outcome, int penalized) {
  const int most = mostCoefficients / definitionOf(outcome.family).predictors(outcome.classes);
  const int size = asked.value_or(std::min({usualMaxSize, most, std::max(outcome.rows() / 3, 1)}));
  requireWithin("maxSize", size, 1, most);
  return std::min(size, penalized);
}

/// Incidence needs a model of every cause, from the same few columns.
void projectCauses(RegressionOptions all, const Model& full, int draws, Model& small) {
  all.unpenalized = {small.names.begin(), small.names.end()};
  small.competing.emplace();
  for (const CompetingRisk& risk : *full.competing) {
    const auto cause = static_cast<double>(small.competing->size() + 1);
    std::ranges::transform(*all.competing, all.status->begin(), [&](double code) { return code == cause; });
    Model own = PosteriorProjection(all, modelOfCause(full, risk), draws, {}).model();
    small.competing->push_back({risk.label, std::move(*own.linear), std::move(*own.hazards),
                                std::move(own.clusters), std::move(own.otherClusters)});
  }
}

void requireFitOf(const Model& model, const Outcome& outcome, const std::vector<std::string>& names) {
  checkModel(model);
  const bool isSampled = model.kind == "regression" && model.linear && model.linear->draws && !model.kernel;
  if (isSampled && model.names == names && model.linear->family == outcome.family &&
      model.linear->classes.value_or(0) == outcome.classes &&
      groupingsOf(model).size() == outcome.groupings.size())
    return;
  refuse("model", "a fit of these columns and this outcome, or left out", "another");
}

}  // namespace

SelectionWork::Plan SelectionWork::plan(SelectPredictorsOptions options,
                                        std::optional<ModelEncoding> encoding) {
  const int folds = countFolds(options.validation, encoding);
  RegressionOptions& data = options.validation.regression;
  const Outcome outcome = outcomeOf(options.validation);
  const std::vector<std::string> names =
      encoding ? terms::Coding(*encoding).names() : columnNames(data.names, data.x.columns);
  const int penalized =
      static_cast<int>(names.size() - resolveColumns("unpenalized", data.unpenalized, names).size());
  if (penalized == 0)
    refuse("unpenalized", "fewer than all the columns, to leave some to choose from", "all");
  options.maxSize = resolveMaxSize(options.maxSize, outcome, penalized);
  // The threads go to the folds, whose chains then take turns.
  data.threads = 1;
  Plan plan{.tasks = folds + (options.model ? 0 : 1), .folds = folds, .encoding = std::move(encoding)};
  if (options.model) {
    requireFitOf(*options.model, outcome, names);
    plan.model = writeModel(*std::exchange(options.model, std::nullopt));
  }
  plan.options = std::move(options);
  return plan;
}

SelectionWork::SelectionWork(const Plan& plan, int task)
    : encoding_(plan.encoding), maxSize_(*plan.options.maxSize), fold_(task - (plan.tasks - plan.folds)) {
  const CrossValidateOptions& validation = plan.options.validation;
  if (fold_ < 0) {
    RegressionOptions all = validation.regression;
    prepareForModel(all, validation.missing, plan.encoding);
    fitter_ = startSampler(std::move(all), {});
  } else {
    data_.emplace(validation, plan.encoding, fold_);
    inFold(fold_, [&] { fitter_ = startSampler(data_->training, data_->heldOut.x); });
  }
}

Step<SelectionWork::Answer> SelectionWork::advance() {
  return fold_ < 0 ? fit() : inFold(fold_, [&] { return fitter_ ? fit() : search(); });
}

Step<SelectionWork::Answer> SelectionWork::fit() {
  if (const double share = fitter_->advance(); share < 1) return {shareOfFit * share};
  Fitted fitted = std::exchange(fitter_, nullptr)->result();
  answer_.fold.converged = fitted.converged;
  answer_.fold.warnings = std::move(fitted.warnings);
  if (!data_) {
    answer_.model = writeModel(fitted.model);
    return {1, std::move(answer_)};
  }
  data_->predictWith(fitted.model, answer_.fold);
  // A measurement is predicted from the mean coefficients alone.
  const int draws = definitionOf(data_->training.family).traits.hasSigma
                        ? 1
                        : drawsWithin(2e4, data_->training, fitted.model);
  projection_.emplace(std::move(data_->training), std::move(fitted.model), draws, encoding_);
  return {shareOfFit};
}

Step<SelectionWork::Answer> SelectionWork::search() {
  const int size = static_cast<int>(answer_.fold.predictions.size()) - 1;
  if (size > 0) projection_->grow();
  data_->predictWith(projection_->model(), answer_.fold);
  if (size < maxSize_) return {std::lerp(shareOfFit, 1, (size + 1.0) / (maxSize_ + 1))};
  answer_.path = projection_->path();
  return {1, std::move(answer_)};
}

Selection SelectionWork::combine(const Plan& plan, std::vector<Answer> answers) {
  const CrossValidateOptions& validation = plan.options.validation;
  const int maxSize = *plan.options.maxSize;
  Selection selection;
  std::vector<FoldResult> results;
  std::vector<std::vector<std::string>> paths;
  for (Answer& answer : answers) {
    selection.converged &= answer.fold.converged;
    if (answer.model.empty()) {
      results.push_back(std::move(answer.fold));
      paths.push_back(std::move(answer.path));
    } else {
      selection.warnings = std::move(answer.fold.warnings);
    }
  }
  for (Warning& warning : mergeWarnings(results)) {
    if (std::ranges::count(selection.warnings, warning.code, &Warning::code) == 0)
      selection.warnings.push_back(std::move(warning));
  }
  const bool reachesFull = chooseSize(validation, results, selection);

  RegressionOptions all = validation.regression;
  Model full = readModel(plan.model.empty() ? answers[0].model : plan.model);
  const LearntDesign design = prepareForModel(all, validation.missing, plan.encoding);
  if (auto medians = design.coding.medians()) full.medians = std::move(medians);
  if (design.gaps) full.gaps = design.gaps;
  const int draws = drawsWithin(1e7, all, full);
  PosteriorProjection projection(all, full, draws, plan.encoding);
  for (int size = 0; size <= maxSize; ++size) {
    if (size > 0) projection.grow();
    if (size == selection.size) selection.model = projection.model();
  }
  if (full.competing && all.competing) projectCauses(std::move(all), full, draws, selection.model);
  describePath(projection.path(), paths, reachesFull, selection);
  return selection;
}

Selection selectPredictors(const SelectPredictorsOptions& options, const OnProgress& onProgress) {
  return runJob<SelectionJob>(
      options, options.validation.threads.value_or(options.validation.regression.threads), onProgress);
}

}  // namespace farrier
