#include <algorithm>

#include "analyses/jobs.hpp"
#include "farrier/error.hpp"
#include "findings/covariance_report.hpp"
#include "support/lists.hpp"
#include "support/wording.hpp"
#include "tables/doubts.hpp"
#include "tables/ids.hpp"
#include "tables/predictors.hpp"
#include "tables/tidy.hpp"

namespace farrier::findings {
namespace {

/// The least that `fitCovariance` takes of a column.
constexpr std::size_t fewestValues = 4;

const char* whyNotRelated(const TableColumn& column, RowSpan rows) {
  if (!holdsNumbers(column)) return "not numbers";
  std::vector<double> observed = numbersAt(column, rows);
  std::erase_if(observed, [](double value) { return std::isnan(value); });
  if (observed.empty()) return "no values";
  if (std::ranges::count(observed, observed[0]) == std::ssize(observed)) return "constant";
  return observed.size() < std::min(fewestValues, rows.size()) ? "too few values" : nullptr;
}

class CovarianceAnalyser final : public AnalyserOf<CovarianceJob, CovarianceAnalysis> {
 public:
  explicit CovarianceAnalyser(AnalyseCovarianceOptions options)
      : table_(std::move(options.table)),
        reading_(table_, std::move(options.reading)),
        id_(index_.namedIfAny(options.id)),
        chosen_(index_.choose(options.columns, options.exclude, {id_})),
        statuses_(table_) {
    CovarianceOptions& request = options.fit;
    requireLeftToTable(request.x.values.empty() && !request.names, "the data");
    Needs needs(index_);
    needs.cells(chosen_).labels(id_).require();
    settleBounds(reading_, chosen_, false);

    const std::vector<int>& rows = analysis_.rows = statuses_.used();
    askOfRepeats(reading_, id_, index_.all, rows);
    const Columns ids = options.columns ? Columns() : findIds(reading_, chosen_, rows, false);
    std::vector<EncodedColumn> variables;
    for (const Column column : chosen_) {
      if (contains(ids, column)) continue;
      if (const char* reason = whyNotRelated(*column, rows)) {
        leftOut_[column] = reason;
      } else {
        variables.push_back({columns_.emplace_back(column)->name});
      }
    }
    request.names = namesOfColumns(columns_);
    if (columns_.size() < 2) {
      throw Error("invalid-data",
                  worded("A covariance needs two columns of numbers that vary, and there is {}.",
                         columns_.empty() ? "none" : "only " + listed(*request.names)));
    }
    askOfCodes(reading_, columns_, rows);
    analysis_.warnings = statuses_.warnings();
    append(analysis_.warnings, leftOutWarnings(leftOut_));
    for (const Column id : ids) leftOut_[id] = "a row number or an ID";
    request.x = inputsAt(columns_, variables, rows);
    request.missing = GapRule::estimate;
    job_.emplace(std::move(request));
  }

  CovarianceAnalysis result() override {
    const CovarianceFit& fit = analysis_.fit = job_->result();
    CovarianceTables& tables = analysis_.tables;
    tables.edges = edgesTable(fit);
    tables.partialCorrelation = squareTable(fit.names, fit.partialCorrelation);
    tables.covariance = squareTable(fit.names, fit.covariance);
    auto mean = fit.mean.begin();
    tables.columns = {texts("name", namesOfColumns(chosen_)),
                      eachOf("mean", chosen_,
                             [&](Column column) { return leftOut_.contains(column) ? notANumber : *mean++; }),
                      eachOf("status", chosen_, [&](Column column) {
                        return leftOut_.contains(column) ? "left out: " + leftOut_[column] : okStatus;
                      })};
    reportFilled(analysis_, index_, columns_, id_, std::move(statuses_));
    append(analysis_.warnings, fit.warnings);
    const int rows = static_cast<int>(analysis_.rows.size());
    analysis_.summary = describeCovariance(fit, rows);
    append(analysis_.summary, reading_.said);
    analysis_.methods = methodsOf(fit, rows);
    return std::move(analysis_);
  }

 private:
  Table table_;
  Reading reading_;
  const TableIndex& index_ = reading_.index;
  Column id_;
  /// Those that were asked for, and those of them that are fitted.
  Columns chosen_;
  Columns columns_;
  Reasons leftOut_;
  RowStatuses statuses_;
  CovarianceAnalysis analysis_;
};

}  // namespace
}  // namespace farrier::findings

namespace farrier {

std::unique_ptr<Analyser<CovarianceJob::Task, CovarianceAnalysis>> analyserFor(
    AnalyseCovarianceOptions options) {
  return std::make_unique<findings::CovarianceAnalyser>(std::move(options));
}

}  // namespace farrier
