#include "analyses/jobs.hpp"
#include "farrier/error.hpp"
#include "findings/answers.hpp"
#include "findings/methods.hpp"
#include "terms/coding.hpp"

// The steps that add to the analysis of a regression, each by fitting it again in folds.

namespace farrier::findings {
namespace {

const ModelEncoding& encodingOf(const RegressionAnalysis& analysis) {
  const RegressionDesign& design = analysis.design;
  const std::optional<ModelEncoding>& encoding = analysis.model.encoding;
  const auto isInTable = [&](int row) { return row >= 0 && row < design.tableRows; };
  if (encoding && encoding->outcome && design.rows.size() == analysis.request.y.size() &&
      std::ranges::all_of(design.rows, isInTable))
    return *encoding;
  throw Error("invalid-option", phrase("`analysis` must be a result of analyseRegression."));
}

/// Its `x` holds the predictors as the table had them, so that each fold makes its own terms.
CrossValidateOptions foldsFor(const RegressionAnalysis& analysis, std::optional<int> folds) {
  const RegressionDesign& design = analysis.design;
  CrossValidateOptions options{.regression = analysis.request,
                               .folds = folds,
                               .missing = analysis.model.gaps      ? GapFilling::impute
                                          : analysis.model.medians ? GapFilling::median
                                                                   : GapFilling::refuse,
                               .fold = design.fold};
  options.regression.imputations.reset();
  options.regression.x = inputsOf(analysis);
  return options;
}

class AccuracyAnalyser final : public AnalyserOf<CrossValidationJob, RegressionAnalysis> {
 public:
  explicit AccuracyAnalyser(AddAccuracyOptions options) : analysis_(std::move(options.analysis)) {
    job_.emplace(FoldWork::plan(foldsFor(analysis_, options.folds), encodingOf(analysis_)));
  }

  RegressionAnalysis result() override {
    reportAccuracy(analysis_, job_->result());
    analysis_.methods = methodsOf(analysis_);
    return std::move(analysis_);
  }

 private:
  RegressionAnalysis analysis_;
};

class ShortListAnalyser final : public AnalyserOf<SelectionJob, RegressionAnalysis> {
 public:
  explicit ShortListAnalyser(AddShortListOptions options) : analysis_(std::move(options.analysis)) {
    job_.emplace(SelectionWork::plan(
        {foldsFor(analysis_, options.folds), options.maxSize, analysis_.fit.model}, encodingOf(analysis_)));
  }

  RegressionAnalysis result() override {
    Selection selection = job_->result();
    selection.model.encoding = terms::Coding(analysis_.model).encodingFor(selection.model.names);
    reportShortList(analysis_, std::move(selection));
    analysis_.methods = methodsOf(analysis_);
    return std::move(analysis_);
  }

 private:
  RegressionAnalysis analysis_;
};

}  // namespace
}  // namespace farrier::findings

namespace farrier {

std::unique_ptr<Analyser<CrossValidationJob::Task, RegressionAnalysis>> analyserFor(
    AddAccuracyOptions options) {
  return std::make_unique<findings::AccuracyAnalyser>(std::move(options));
}

std::unique_ptr<Analyser<SelectionJob::Task, RegressionAnalysis>> analyserFor(AddShortListOptions options) {
  return std::make_unique<findings::ShortListAnalyser>(std::move(options));
}

}  // namespace farrier
