#include "analyses/jobs.hpp"
#include "farrier/error.hpp"
#include "findings/curve_report.hpp"
#include "support/lists.hpp"
#include "support/wording.hpp"
#include "tables/doubts.hpp"
#include "tables/ids.hpp"
#include "tables/predictors.hpp"
#include "tables/tidy.hpp"
#include "terms/coding.hpp"

namespace farrier::findings {
namespace {

class CurveAnalyser final : public AnalyserOf<KernelJob, CurveAnalysis> {
 public:
  explicit CurveAnalyser(AnalyseCurveOptions options)
      : table_(std::move(options.table)),
        reading_(table_, std::move(options.reading)),
        id_(index_.namedIfAny(options.id)),
        inputs_(index_.allNamed(options.x)),
        y_(index_.named(options.y)),
        statuses_(table_) {
    KernelOptions& request = options.fit;
    requireLeftToTable(request.x.values.empty() && request.y.empty() && !request.names, "the data");
    if (contains(inputs_, y_)) {
      throw Error("invalid-option",
                  phrase("{} cannot be fitted against itself. Take it out of `x`, or choose another `y`.",
                         inQuotes(y_->name)));
    }
    Needs needs(index_);
    for (const Column input : inputs_) needs.numbersOrDays(input);
    needs.cells(y_).labels(id_).require();

    Columns columns{y_};
    append(columns, inputs_);
    if (settleBounds(reading_, columns, false)) encoding_.bounds = reading_.options.bounds;
    for (const Column column : columns) statuses_.requireNumbers(*column);
    const std::vector<int>& rows = analysis_.rows = statuses_.used();
    askOfCodes(reading_, columns, rows);
    askOfRepeats(reading_, id_, index_.choose({}, {}, columns), rows);
    analysis_.warnings = statuses_.warnings();
    for (const Column input : inputs_) encoding_.predictors.push_back({input->name});
    encoding_.outcome = {y_->name};
    encoding_.terms = terms::termsOf(encoding_);
    request.x = inputsAt(inputs_, encoding_.predictors, rows);
    request.y = numbersAt(*y_, rows);
    request.names = namesOfColumns(inputs_);
    job_.emplace(std::move(request));
  }

  CurveAnalysis result() override {
    const KernelFit& fit = analysis_.fit = job_->result();
    const Placement placement{analysis_.rows, table_.rows};
    ResultTable fitted{placement.spread("mean", fit.fitted.mean),
                       placement.spread("lower", *fit.fitted.lower),
                       placement.spread("upper", *fit.fitted.upper)};
    analysis_.tables.rows = beside(originals(index_, index_.all, id_),
                                   withStatus(std::move(fitted), std::move(statuses_).column(), index_));
    if (inputs_.size() == 1) analysis_.tables.curve = curveTable(fit, *inputs_[0], analysis_.rows);
    analysis_.model = fit.model;
    analysis_.model.encoding = encoding_;
    append(analysis_.warnings, fit.warnings);
    analysis_.summary = describeCurve(fit, inputs_, y_);
    append(analysis_.summary, reading_.said);
    analysis_.methods = methodsOf(fit, inputs_, y_, table_.rows);
    return std::move(analysis_);
  }

 private:
  Table table_;
  Reading reading_;
  const TableIndex& index_ = reading_.index;
  Column id_;
  Columns inputs_;
  Column y_;
  RowStatuses statuses_;
  ModelEncoding encoding_;
  CurveAnalysis analysis_;
};

}  // namespace
}  // namespace farrier::findings

namespace farrier {

std::unique_ptr<Analyser<KernelJob::Task, CurveAnalysis>> analyserFor(AnalyseCurveOptions options) {
  return std::make_unique<findings::CurveAnalyser>(std::move(options));
}

}  // namespace farrier
