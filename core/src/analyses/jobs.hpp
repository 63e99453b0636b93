#pragma once

#include <memory>

#include "accuracy/job.hpp"
#include "covariance/job.hpp"
#include "farrier/analyse_covariance.hpp"
#include "farrier/analyse_curve.hpp"
#include "farrier/analyse_means.hpp"
#include "farrier/analyse_regression.hpp"
#include "findings/methods.hpp"
#include "kernel/job.hpp"
#include "means/comparison_job.hpp"
#include "selection/job.hpp"

namespace farrier {

/// An analysis of a table reads the table, runs the job of an array function, and reports on its result.
template <class JobTask, class Result>
class Analyser {
 public:
  virtual ~Analyser() = default;

  virtual JobTask::Setup takeSetup() = 0;
  virtual Batch<typename JobTask::Order> next(std::vector<typename JobTask::Answer> answers) = 0;
  virtual Result result() = 0;
};

/// For one whose tasks are all those of `job_`.
template <Job Inner, class Result>
class AnalyserOf : public Analyser<typename Inner::Task, Result> {
 public:
  Inner::Task::Setup takeSetup() override { return job_->takeSetup(); }
  Batch<typename Inner::Task::Order> next(std::vector<typename Inner::Task::Answer> answers) override {
    return job_->next(std::move(answers));
  }

 protected:
  std::optional<Inner> job_;
};

std::unique_ptr<Analyser<RegressionChain, RegressionAnalysis>> analyserFor(AnalyseRegressionOptions options);
std::unique_ptr<Analyser<CrossValidationJob::Task, RegressionAnalysis>> analyserFor(
    AddAccuracyOptions options);
std::unique_ptr<Analyser<SelectionJob::Task, RegressionAnalysis>> analyserFor(AddShortListOptions options);
std::unique_ptr<Analyser<ComparisonJob::Task, MeansAnalysis>> analyserFor(AnalyseMeansOptions options);
std::unique_ptr<Analyser<KernelJob::Task, CurveAnalysis>> analyserFor(AnalyseCurveOptions options);
std::unique_ptr<Analyser<CovarianceJob::Task, CovarianceAnalysis>> analyserFor(
    AnalyseCovarianceOptions options);

template <class JobTask, class Result>
JobTask taskOf(const std::unique_ptr<Analyser<JobTask, Result>>&);

/// The job that runs the analyser for these options.
template <class JobOptions>
class AnalysisJob {
 public:
  using Options = JobOptions;
  using Task = decltype(taskOf(analyserFor(std::declval<Options>())));

  explicit AnalysisJob(Options options)
      : filter_(filterOf(options)), analyser_(analyserFor(std::move(options))) {}

  Task::Setup takeSetup() { return analyser_->takeSetup(); }
  auto next(std::vector<typename Task::Answer> answers) { return analyser_->next(std::move(answers)); }
  auto result() {
    auto analysis = analyser_->result();
    findings::stateFilter(filter_, analysis.methods);
    return analysis;
  }

 private:
  static std::vector<RowCondition> filterOf(const Options& options) {
    if constexpr (requires { options.table; }) {
      return options.table.filter;
    } else {
      return options.analysis.design.filter;
    }
  }

  std::vector<RowCondition> filter_;
  decltype(analyserFor(std::declval<Options>())) analyser_;
};

/// The options of an array function that a table supplies must be left as they are.
void requireLeftToTable(bool areLeft, const char* options);

}  // namespace farrier
