#include "analyses/jobs.hpp"
#include "findings/draws_table.hpp"
#include "findings/means_report.hpp"
#include "support/lists.hpp"
#include "tables/estimate_meanings.hpp"
#include "tables/ids.hpp"

namespace farrier::findings {
namespace {

ComparePriorsOptions asZScores(ComparePriorsOptions options) {
  const auto& errors = std::get<std::vector<double>>(*options.se);
  for (std::size_t i = 0; i < errors.size(); ++i)
    options.y.values[i] = (options.y.values[i] - std::get<double>(options.center)) / errors[i];
  options.se = 1.0;
  options.center = 0.0;
  return options;
}

/// The comparison of priors goes first unless it needs the fit's centre, so that its copies of the data are
/// not held beside the results.
class MeansAnalyser final : public Analyser<ComparisonJob::Task, MeansAnalysis> {
 public:
  explicit MeansAnalyser(AnalyseMeansOptions options)
      : given_(std::move(options.estimates)), request_(std::move(options.fit)) {
    requireLeftToTable(request_.y.values.empty() && !request_.se && request_.center == Center(0.0),
                       "the data and the centre");
    readTable(std::move(options.table), options.id, options.center, std::move(options.reading));
    request_.y = {static_cast<int>(estimates_.rows.size()), 1, std::move(estimates_.y)};
    request_.se = std::move(estimates_.se);
    request_.center = estimates_.center;
    const std::vector<Prior> priors =
        options.compare.value_or(std::vector<Prior>{{"horseshoe"}, {"laplace"}, {"normal"}});
    if (priors.empty()) return;
    if (std::holds_alternative<CenterRule>(request_.center)) fit_ = fitMeans(request_);
    ComparePriorsOptions weighed{request_.y, request_.se, fit_ ? fit_->center : request_.center, priors,
                                 request_.tauScale.value_or(ComparePriorsOptions().tauScale)};
    comparison_.emplace(estimates_.errorsMayBeNoisy ? asZScores(std::move(weighed)) : std::move(weighed));
  }

  ComparisonJob::Task::Setup takeSetup() override {
    return comparison_ ? comparison_->takeSetup() : ComparisonJob::Task::Setup{};
  }

  Batch<Nothing> next(std::vector<WeighedPrior> answers) override {
    if (comparison_) {
      Batch<Nothing> batch = comparison_->next(std::move(answers));
      batch.share /= 2;
      if (!batch.done) return batch;
      analysis_.comparison = comparison_->result();
      comparison_.reset();
    }
    return {.fraction = analysis_.comparison ? 0.5 : 0,
            .stage = "Shrinking",
            .done = std::exchange(isAnnounced_, true)};
  }

  MeansAnalysis result() override {
    const MeansFit& fit = analysis_.fit = fit_ ? std::move(*fit_) : fitMeans(request_);
    request_.y = {};
    if (estimates_.errorsAreImplied) estimates_.se = std::move(request_.se);
    request_.se.reset();
    MeansTables& tables = analysis_.tables;
    ResultTable results = shrunkColumns(fit, estimates_, tableRows_);
    append(results, std::move(lastColumns_));
    tables.estimates = beside(std::move(tables.estimates), std::move(results));
    if (fit.draws) tables.draws = drawsTable(*fit.draws, estimates_.rows);
    append(analysis_.warnings, fit.warnings);
    if (const auto& comparison = analysis_.comparison) {
      tables.priors = priorsTable(*comparison);
      for (const Warning& warning : comparison->warnings) {
        if (!contains(fit.warnings, warning.code, &Warning::code)) analysis_.warnings.push_back(warning);
      }
    }
    analysis_.rows.assign(estimates_.rows.begin(), estimates_.rows.end());
    analysis_.summary = describeMeans(analysis_, estimates_.areRatios);
    append(analysis_.summary, std::move(assumptions_));
    analysis_.methods = methodsOf(analysis_, given_, estimates_);
    return std::move(analysis_);
  }

 private:
  /// Takes the table, so that it is freed before the fit.
  void readTable(Table&& given, const std::optional<ColumnName>& idName, const std::optional<Center>& center,
                 ReadingOptions answers) {
    Table table = std::move(given);
    Reading reading(table, std::move(answers));
    const TableIndex& index = reading.index;
    const Column id = index.namedIfAny(idName);
    Needs(index).cells(EstimateColumns(index, given_).all()).labels(id).require();
    settleEstimates(reading, given_);
    const EstimateColumns columns(index, given_);
    Needs(index).cells(columns.df).require();
    RowStatuses statuses(table);
    estimates_ = readEstimates(reading, columns, given_, center, statuses);
    askOfRepeats(reading, id, index.all, estimates_.rows);
    analysis_.warnings = statuses.warnings();
    assumptions_ = std::move(reading.said);
    tableRows_ = table.rows;
    analysis_.tables.estimates = originals(index, index.all, id);
    lastColumns_ = withStatus({}, std::move(statuses).column(), index);
  }

  EstimateOptions given_;
  MeansOptions request_;
  Estimates estimates_;
  std::vector<std::string> assumptions_;
  int tableRows_ = 0;
  ResultTable lastColumns_;
  std::optional<ComparisonJob> comparison_;
  std::optional<MeansFit> fit_;
  /// Whether the host has been told that the fit comes next.
  bool isAnnounced_ = false;
  MeansAnalysis analysis_;
};

}  // namespace
}  // namespace farrier::findings

namespace farrier {

std::unique_ptr<Analyser<ComparisonJob::Task, MeansAnalysis>> analyserFor(AnalyseMeansOptions options) {
  return std::make_unique<findings::MeansAnalyser>(std::move(options));
}

}  // namespace farrier
