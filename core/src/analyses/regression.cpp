#include <algorithm>

#include "analyses/jobs.hpp"
#include "findings/answers.hpp"
#include "findings/draws_table.hpp"
#include "findings/methods.hpp"
#include "findings/regression_tables.hpp"
#include "support/checks.hpp"
#include "support/lists.hpp"
#include "tables/doubts.hpp"
#include "tables/predictors.hpp"

namespace farrier::findings {
namespace {

void requireNoData(const RegressionOptions& fit) {
  requireLeftToTable(fit.x.values.empty() && fit.y.empty() && !fit.names && fit.family == Family::gaussian &&
                         fit.unpenalized.empty() && !fit.offset && !fit.weights && !fit.trials &&
                         !fit.status && !fit.strata && !fit.cluster,
                     "the data, the family and the unpenalised columns");
}

std::vector<ColumnRef> unshrunkColumns(const AskedTerms& asked, const Columns& used,
                                       const terms::Coding& coding) {
  std::vector<ColumnRef> columns;
  for (const terms::Coding::Term& term : coding.terms()) {
    const Column first = used[term.of.front()];
    const Column last = used[term.of.back()];
    const bool isUnshrunk = first == last ? contains(asked.unshrunk, first)
                                          : contains(asked.unshrunkPairs, Pair{first, last}) ||
                                                contains(asked.unshrunkPairs, Pair{last, first});
    for (int k = 0; isUnshrunk && k < term.count; ++k) columns.emplace_back(coding.names()[term.first + k]);
  }
  return columns;
}

std::vector<PredictorFate> fatesOf(const Columns& asked, const Predictors& predictors) {
  std::vector<PredictorFate> fates;
  for (const Column column : asked) {
    PredictorFate& fate = fates.emplace_back(PredictorFate{column->name});
    if (predictors.leftOut.contains(column)) fate.leftOut = predictors.leftOut.at(column);
    if (predictors.gaps.contains(column)) fate.gapsFilled = predictors.gaps.at(column);
  }
  return fates;
}

bool areAlike(const Matrix& one, const Matrix& other) {
  const auto isSame = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
  return std::ranges::equal(one.values, other.values, isSame);
}

class RegressionAnalyser final : public AnalyserOf<RegressionJob, RegressionAnalysis> {
 public:
  explicit RegressionAnalyser(AnalyseRegressionOptions options) {
    requireNoData(options.fit);
    const TableIndex index(options.table);
    const Roles roles(index, options);
    const AskedTerms asked(index, options.terms, roles.all());
    Needs needs(index);
    roles.addNeeds(needs);
    needs.cells(asked.predictors).cells(statusCandidates(index, roles.y)).require();

    RowStatuses statuses(options.table);
    RegressionDesign& design = analysis_.design;
    design.tableRows = options.table.rows;
    design.leftOut.otherRows = design.tableRows - statuses.usedCount();
    roles.requireValues(statuses, design.leftOut);
    Predictors predictors = readPredictors(asked, options.terms.missing, statuses, design.leftOut);
    design.rows = predictors.rows;
    if (roles.fold) design.fold = levelCodes(*roles.fold, design.rows, levelsOf(*roles.fold, design.rows));
    CodedOutcome outcome = codeOutcome(roles, design.rows, options.outcome);
    analysis_.roles = roles.names();
    analysis_.coding = outcome.coding;
    analysis_.request = std::move(options.fit);
    roles.supply(index, design.rows, analysis_.request);

    noteDoubts(index, roles, asked, predictors, statuses);
    append(analysis_.warnings, outcomeWarnings(index, outcome, options.outcome.event.has_value()));
    fates_ = fatesOf(asked.predictors, predictors);
    makeDesign(asked, predictors, std::move(outcome), options.terms.missing == MissingRule::median);
    startRows(index, roles, std::move(statuses));
    startFit(index, roles);
  }

  RegressionAnalysis result() override {
    const RegressionFit& fit = analysis_.fit = job_->result();
    job_.reset();
    analysis_.model = fit.model;
    analysis_.model.encoding = coding_->encoding();
    analysis_.model.medians = coding_->medians();
    fitRows();
    addWarningsOfFit();
    analysis_.tables.coefficients = coefficientsTable(fit, *coding_, fates_);
    if (fit.draws) analysis_.tables.draws = drawsTable(fit, classesOf(coding_->encoding()));
    reportEffects(analysis_);
    reportTrust(analysis_);
    reportLeaveOneOut(analysis_);
    analysis_.methods = methodsOf(analysis_);
    return std::move(analysis_);
  }

 private:
  void noteDoubts(const TableIndex& index, const Roles& roles, const AskedTerms& asked,
                  const Predictors& predictors, const RowStatuses& statuses) {
    std::vector<Warning>& warnings = analysis_.warnings;
    warnings =
        screeningWarnings({roles.y, roles.status, roles.trials, roles.exposure, roles.offset, roles.weights},
                          asked.predictors, predictors.rows);
    append(warnings, repeatedIdWarnings(index, roles.cluster ? nullptr : roles.id, predictors.rows, true));
    append(warnings, statuses.warnings());
    append(warnings, predictors.warnings);
  }

  void makeDesign(const AskedTerms& asked, Predictors& predictors, CodedOutcome outcome, bool fillsGaps) {
    ModelEncoding& encoding = predictors.encoding;
    const RoleOptions& roles = analysis_.roles;
    encoding.outcome = std::move(outcome.variable);
    encoding.offset = roles.offset;
    encoding.exposure = roles.exposure;
    encoding.cluster = roles.cluster;
    encoding.strata = roles.strata;
    terms::Coding& coding = coding_.emplace(std::move(encoding));
    terms::requireDesignSize("With its interactions, the design", predictors.inputs.rows,
                             static_cast<double>(coding.names().size()));
    RegressionOptions& request = analysis_.request;
    RegressionDesign& design = analysis_.design;
    request.x =
        coding.learn(predictors.inputs, fillsGaps, predictors.gaps.empty() ? nullptr : &design.x.emplace());
    if (!areAlike(predictors.inputs, design.x ? *design.x : request.x))
      design.inputs = std::move(predictors.inputs);
    predictors.inputs = {};
    request.names = coding.names();
    request.unpenalized = unshrunkColumns(asked, predictors.used, coding);
    request.family = outcome.family;
    request.y = std::move(outcome.y);
    request.status = std::move(outcome.status);
  }

  /// Keeps what the table `rows` takes from the user's table, which is then freed.
  void startRows(const TableIndex& index, const Roles& roles, RowStatuses statuses) {
    ResultTable& rows = analysis_.tables.rows;
    rows = originals(index, {roles.id, roles.y, roles.status, roles.trials, roles.exposure}, roles.id);
    if (!roles.id)
      rows.insert(rows.begin(), eachOf("row", allRows(index.table.rows), [](int row) { return row + 1; }));
    lastColumns_ = withStatus({}, std::move(statuses).column(), index);
  }

  /// The fit names a faulty row by its place among those used, which means nothing to the table's owner.
  void startFit(const TableIndex& index, const Roles& roles) {
    try {
      job_.emplace(analysis_.request);
    } catch (const EntryError& error) {
      const std::map<std::string, Column> sources{{"y", roles.y},
                                                  {"status", roles.status},
                                                  {"weights", roles.weights},
                                                  {"trials", roles.trials},
                                                  {"offset", roles.offset ? roles.offset : roles.exposure}};
      const auto source = sources.find(error.input);
      if (source == sources.end() || !source->second) throw;
      throw error.about(inQuotes(source->second->name) + " in " +
                        index.rowName(analysis_.design.rows[error.row], roles.id));
    }
  }

  /// A time or a class has no residual.
  void fitRows() {
    RegressionOptions& request = analysis_.request;
    PredictOptions rows{.model = analysis_.fit.model,
                        .x = std::move(request.x),
                        .intervals = false,
                        .offset = request.offset,
                        .cluster = request.cluster};
    Prediction prediction = predict(rows);
    PredictiveCheckOptions data{std::move(rows.model), std::move(rows.x), request.y,       std::nullopt,
                                request.offset,        request.weights,   request.trials,  request.status,
                                request.strata,        request.ties,      request.cluster, request.seed};
    analysis_.check = predictiveCheck(data);
    request.x = std::move(data.x);

    const Placement placement{analysis_.design.rows, analysis_.design.tableRows};
    ResultTable fitted = prediction.probabilities ? placement.classes("fitted", *prediction.probabilities,
                                                                      classesOf(coding_->encoding()))
                                                  : ResultTable{placement.spread("fitted", prediction.mean)};
    if (!prediction.probabilities && !request.status) {
      std::vector<double> residuals = request.y;
      for (std::size_t i = 0; i < residuals.size(); ++i)
        residuals[i] = residuals[i] / (request.trials ? (*request.trials)[i] : 1) - prediction.mean[i];
      fitted.push_back(placement.spread("residual", residuals));
    }
    append(fitted, std::move(lastColumns_));
    analysis_.tables.rows = beside(std::move(analysis_.tables.rows), std::move(fitted));
    analysis_.fitted = std::move(prediction.mean);
    analysis_.probabilities = std::move(prediction.probabilities);
  }

  void addWarningsOfFit() {
    std::vector<Warning>& warnings = analysis_.warnings;
    // Whole days of survival also look like counts, and two pieces of advice would conflict.
    const bool looksLikeSurvival = contains(warnings, "looks-like-survival", &Warning::code);
    for (const Warning& warning : analysis_.fit.warnings) {
      if (!looksLikeSurvival || warning.code != "looks-like-counts") warnings.push_back(warning);
    }
    const auto filled = std::ranges::count_if(fates_, &PredictorFate::gapsFilled);
    if (filled == 0) return;
    warnings.push_back({"filled-with-medians",
                        worded("Missing values in {} were filled with medians. The intervals do not allow "
                               "for that uncertainty.",
                               counted(static_cast<double>(filled), "predictor"))});
  }

  RegressionAnalysis analysis_;
  std::optional<terms::Coding> coding_;
  std::vector<PredictorFate> fates_;
  /// Of the table `rows`.
  ResultTable lastColumns_;
};

}  // namespace
}  // namespace farrier::findings

namespace farrier {

std::unique_ptr<Analyser<RegressionChain, RegressionAnalysis>> analyserFor(AnalyseRegressionOptions options) {
  return std::make_unique<findings::RegressionAnalyser>(std::move(options));
}

}  // namespace farrier
