#include "analyses/jobs.hpp"
#include "farrier/error.hpp"
#include "findings/means_report.hpp"
#include "jobs/runner.hpp"

namespace farrier {
namespace {

template <class Options>
auto runAnalysis(Options options, int threads, const OnProgress& onProgress) {
  return runJob<AnalysisJob<Options>>(std::move(options), threads, onProgress);
}

}  // namespace

void requireLeftToTable(bool areLeft, const char* options) {
  if (areLeft) return;
  throw Error("invalid-option", phrase("In `fit`, leave out {}: they come from the table and the analysis's "
                                       "own options.",
                                       options));
}

RegressionAnalysis analyseRegression(AnalyseRegressionOptions options, const OnProgress& onProgress) {
  const int threads = options.fit.threads;
  return runAnalysis(std::move(options), threads, onProgress);
}

RegressionAnalysis addAccuracy(AddAccuracyOptions options, const OnProgress& onProgress) {
  const int threads = options.analysis.request.threads;
  return runAnalysis(std::move(options), threads, onProgress);
}

RegressionAnalysis addShortList(AddShortListOptions options, const OnProgress& onProgress) {
  const int threads = options.analysis.request.threads;
  return runAnalysis(std::move(options), threads, onProgress);
}

MeansAnalysis analyseMeans(AnalyseMeansOptions options, const OnProgress& onProgress) {
  Watch watch(onProgress);
  const int threads = options.threads;
  const int rows = options.table.rows;
  MeansAnalysis analysis =
      Runner<AnalysisJob<AnalyseMeansOptions>>(std::move(options), threads).result(&watch);
  findings::fillFromFit(analysis, rows);
  return analysis;
}

CurveAnalysis analyseCurve(AnalyseCurveOptions options, const OnProgress& onProgress) {
  const int threads = options.fit.threads;
  return runAnalysis(std::move(options), threads, onProgress);
}

CovarianceAnalysis analyseCovariance(AnalyseCovarianceOptions options, const OnProgress& onProgress) {
  const int threads = options.fit.threads;
  return runAnalysis(std::move(options), threads, onProgress);
}

}  // namespace farrier
