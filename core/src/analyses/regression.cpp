#include <algorithm>
#include <set>

#include "analyses/jobs.hpp"
#include "findings/answers.hpp"
#include "findings/draws_table.hpp"
#include "findings/methods.hpp"
#include "findings/regression_tables.hpp"
#include "findings/unshrunk.hpp"
#include "imputation/tables.hpp"
#include "support/checks.hpp"
#include "support/lists.hpp"
#include "tables/coded_outcome.hpp"
#include "tables/doubts.hpp"
#include "tables/feasibility.hpp"
#include "tables/ids.hpp"
#include "tables/matrix_predictors.hpp"
#include "tables/predictors.hpp"
#include "tables/proposal.hpp"
#include "tables/tidy.hpp"
#include "tables/weights.hpp"
#include "terms/design.hpp"

namespace farrier::findings {
namespace {

void requireNoData(const RegressionOptions& fit) {
  requireLeftToTable(fit.x.values.empty() && fit.y.empty() && !fit.names && fit.family == Family::gaussian &&
                         fit.unpenalized.empty() && !fit.offset && !fit.weights && !fit.trials &&
                         !fit.status && !fit.strata && !fit.cluster && fit.categories.empty() &&
                         fit.priorColumns.empty() && !fit.imputations && !fit.priorScales && !fit.start &&
                         !fit.subject && !fit.competing && fit.groupings.empty() && fit.sharedScales.empty(),
                     "the data, the family and the unpenalised columns");
}

std::vector<ColumnRef> unshrunkColumns(const AskedTerms& asked, const Columns& used,
                                       const terms::Coding& coding) {
  std::vector<ColumnRef> columns;
  for (const terms::Coding::Term& term : coding.terms()) {
    // How much a curve bends is always learnt.
    if (term.of.front() >= std::ssize(used) || &term == coding.curveOf(term.of.front())) continue;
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

int placeAmong(const Columns& used, Column column, const char* option) {
  const auto found = std::ranges::find(used, column);
  if (found == used.end()) refuse(option, "of predictors that are used", inQuotes(column->name));
  return static_cast<int>(found - used.begin());
}

bool areAlike(const Matrix& one, const Matrix& other) {
  const auto isSame = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
  return std::ranges::equal(one.values, other.values, isSame);
}

/// Settles the cells of every column that the fit will read. Returns whether any predictor had limits.
bool tidyColumns(Reading& reading, const Roles& roles, const Columns& predictors, OutcomeOptions& outcome) {
  tidyLabels(reading, {roles.y, roles.status});
  Columns groups = roles.labelled();
  std::erase(groups, roles.id);
  tidyLabels(reading, groups);
  tidyLabels(reading, predictors);
  unifySpellings(reading, groups);
  if (outcome.family ? factsOf(*outcome.family).outcome == OutcomeForm::class_ : outcome.levels.has_value()) {
    if (auto grades = gradesWithBounds(reading, roles.y);
        !outcome.levels && outcome.family == Family::ordinal)
      outcome.levels = std::move(grades);
  }
  if (holdsNumbers(*roles.y) || !(outcome.levels || outcome.family == Family::multinomial))
    settleBounds(reading, {roles.y}, true);
  settleBounds(reading, {roles.exposure, roles.offset, roles.trials, roles.weights, roles.start}, false);
  return settleBounds(reading, predictors, true);
}

/// Asks about repeats and codes, and takes the row numbers and IDs out of the predictors. Returns those.
Columns screenColumnsOf(Reading& reading, const Roles& roles, AskedTerms& asked, RowSpan rows) {
  Columns taken = roles.all();
  append(taken, asked.named);
  if (roles.clusters.empty() && !roles.start)
    askOfRepeats(reading, roles.id == roles.strata ? nullptr : roles.id, reading.index.choose({}, {}, taken),
                 rows, true);
  Columns unnamed = asked.predictors;
  const std::set<Column> named(asked.named.begin(), asked.named.end());
  std::erase_if(unnamed, [&](Column column) { return named.contains(column); });
  // A lone predictor is wanted, whatever it looks like.
  const Columns ids = asked.predictors.size() > 1 ? findIds(reading, unnamed, rows, true) : Columns();
  std::erase_if(asked.predictors, [&](Column column) { return contains(ids, column); });
  Columns numbers{roles.y, roles.status, roles.exposure, roles.offset, roles.weights};
  append(numbers, asked.predictors);
  askOfCodes(reading, numbers, rows);
  return ids;
}

class RegressionAnalyser final : public AnalyserOf<RegressionJob, RegressionAnalysis> {
 public:
  explicit RegressionAnalyser(AnalyseRegressionOptions options) {
    requireNoData(options.fit);
    Reading reading(options.table, options.reading);
    const TableIndex& index = reading.index;
    findStatus(reading, options);
    findStart(reading, options);
    const Roles roles(index, options);
    AskedTerms asked(index, options.terms, roles);
    const std::vector<std::string> inMatrix = namesInMatrix(options.more, index);
    asked.mayBeNone = !inMatrix.empty();
    Needs needs(index);
    roles.addNeeds(needs);
    needs.cells(asked.predictors).require();
    const bool hasBounds = tidyColumns(reading, roles, asked.predictors, options.outcome);

    RowStatuses statuses(options.table);
    RegressionDesign& design = analysis_.design;
    design.tableRows = options.table.rows;
    design.filter = options.table.filter;
    design.leftOut.otherRows = design.tableRows - statuses.usedCount();
    roles.requireValues(statuses, design.leftOut);
    const Columns offered = asked.predictors;
    const Columns ids = screenColumnsOf(reading, roles, asked, statuses.used());
    const MissingRule rule = options.terms.missing.value_or(MissingRule::impute);
    Predictors predictors = readPredictors(asked, rule, statuses, design.leftOut);
    if (hasBounds) predictors.encoding.bounds = options.reading.bounds;
    for (const Column id : ids) predictors.leftOut[id] = "a row number or an ID";
    fates_ = fatesOf(offered, predictors);
    addMatrix(options.more, inMatrix, index, predictors);
    chooseTerms(asked, index, roles.id, predictors);
    design.rows = predictors.rows;
    if (roles.fold) design.fold = levelCodes(*roles.fold, design.rows, levelsOf(*roles.fold, design.rows));
    CodedOutcome outcome = codeOutcome(reading, roles, design.rows, options);
    analysis_.roles = roles.names();
    analysis_.coding = outcome.coding;
    RegressionOptions& request = analysis_.request = std::move(options.fit);
    roles.supply(index, design.rows, request);
    if (roles.weights) {
      design.weightsAre = settleWeights(reading, roles.weights, options.outcome.weightsAre, *request.weights);
    } else if (options.outcome.weightsAre) {
      throw Error("invalid-option", phrase("`weightsAre` needs `weights`."));
    }
    analysis_.warnings = statuses.warnings();
    append(analysis_.warnings, predictors.warnings);
    startRows(index, roles, std::move(statuses));
    startCoding(asked, predictors, std::move(outcome));
    supplyClusters(roles, predictors.used);
    // With no gaps in training, a model learns to fill them only on request.
    const bool imputes = rule == MissingRule::impute && (options.terms.missing || !predictors.gaps.empty());
    const GapFilling filling = imputes                       ? GapFilling::impute
                               : rule == MissingRule::median ? GapFilling::median
                                                             : GapFilling::refuse;
    startFit(index, roles, std::move(predictors.inputs), filling, options.needsFolds);
    assumptions_.assign(reading.said.begin(), reading.said.end());
    proposeRoles(predictors.used, asked);
  }

  Batch<Round> next(std::vector<ChainDraws> answers) override {
    Batch<Round> batch = job_->next(std::move(answers));
    if (!batch.provisional) return batch;
    auto& [name, mean, lower, upper] = *batch.provisional;
    std::vector<int> kept = allRows(static_cast<int>(name.size()));
    std::erase_if(kept, [&](int k) { return basis_.contains(batch.provisional->name[k]); });
    name = selectEntries(name, kept);
    for (std::vector<double>* values : {&mean, &lower, &upper}) *values = selectEntries(*values, kept);
    return batch;
  }

  RegressionAnalysis result() override {
    const RegressionFit& fit = analysis_.fit = job_->result();
    const std::optional<LeaveOneOut> roughLoo = fit.loo ? std::nullopt : job_->roughLeaveOneOut();
    job_.reset();
    const auto hasBasis = [&](const auto& set) {
      return std::ranges::any_of(set.names, [&](const std::string& name) { return basis_.contains(name); });
    };
    std::erase_if(analysis_.fit.credibleSets, hasBasis);
    if (!analysis_.request.groups) std::erase_if(analysis_.fit.groups, hasBasis);
    analysis_.model = fit.model;
    analysis_.model.encoding = coding_->encoding();
    analysis_.model.medians = coding_->medians();
    analysis_.model.gaps = std::move(gaps_);
    for (std::size_t k = 0; k < fit.competing.size(); ++k)
      (*analysis_.model.competing)[k].label = analysis_.coding->competing[k];
    fitRows();
    append(analysis_.warnings, fit.warnings);
    reportCurves(analysis_, *coding_);
    reportCauses(analysis_, *coding_, fates_);
    analysis_.tables.levels = levelsTable(fit, *coding_);
    const std::vector<double> unshrunk = unshrunkEstimates(analysis_);
    analysis_.tables.coefficients = coefficientsTable(fit, *coding_, fates_, unshrunk);
    if (fit.draws) analysis_.tables.draws = drawsTable(fit, classesOf(coding_->encoding()));
    reportEffects(analysis_, *coding_);
    reportAverageEffects(analysis_, *coding_, effectsOf_);
    reportTrust(analysis_);
    reportLeaveOneOut(analysis_, roughLoo);
    reportDetails(analysis_, unshrunk);
    reportGaps();
    for (Message& sentence : assumptions_) analysis_.answers.reading.push_back({std::move(sentence)});
    summarise(analysis_);
    analysis_.methods = methodsOf(analysis_);
    return std::move(analysis_);
  }

 private:
  /// A column that the user has named as a predictor is meant as one.
  void proposeRoles(Columns used, const AskedTerms& asked) {
    used = namedAsExposureOrGrouping(std::move(used));
    std::erase_if(used, [&](Column column) { return contains(asked.named, column); });
    const RegressionOptions& request = analysis_.request;
    const bool isCount = factsOf(request.family).outcome == OutcomeForm::count;
    if (const Column column =
            isCount && !request.offset ? guessExposure(used, analysis_.design.rows) : nullptr) {
      assumptions_.push_back(
          phrase("{} was fitted as a predictor. If the counts arose from that much time or population, give "
                 "it as `exposure`.",
                 inQuotes(column->name)));
    }
    if (const Column column = definitionOf(request.family).takes("cluster")
                                  ? guessGrouping(used, analysis_.design.rows)
                                  : nullptr) {
      assumptions_.push_back(
          phrase("{} was fitted as a predictor. If it groups rows that are alike, give it as `cluster`.",
                 inQuotes(column->name)));
    }
  }

  void startCoding(const AskedTerms& asked, Predictors& predictors, CodedOutcome outcome) {
    ModelEncoding& encoding = predictors.encoding;
    const RoleOptions& roles = analysis_.roles;
    encoding.outcome = std::move(outcome.variable);
    encoding.offset = roles.offset;
    encoding.exposure = roles.exposure;
    if (roles.cluster) encoding.cluster = listOf(roles.cluster)[0];
    encoding.strata = roles.strata;
    terms::Coding& coding = coding_.emplace(std::move(encoding));
    terms::requireDesignSize("With its interactions, the design", predictors.inputs.rows,
                             coding.storedWidth() - static_cast<double>(coding.encoding().predictors.size() -
                                                                        predictors.used.size()));
    RegressionOptions& request = analysis_.request;
    request.unpenalized = unshrunkColumns(asked, predictors.used, coding);
    request.family = outcome.family;
    request.y = std::move(outcome.y);
    request.status = std::move(outcome.status);
    request.competing = std::move(outcome.competing);
    for (const Column column : asked.effectsOf)
      effectsOf_.push_back(placeAmong(predictors.used, column, "effectOf"));
  }

  void addMatrix(const MatrixPredictors& more, const std::vector<std::string>& names, const TableIndex& index,
                 Predictors& predictors) {
    if (!more.matrix) return;
    const std::vector<std::string> own = namesOfColumns(index.all);
    for (const std::string& name : names) {
      if (contains(own, name))
        refuse("matrixNames", "unlike the names of the table's columns", inQuotes(name), "invalid-data");
      predictors.encoding.predictors.push_back({name});
      fates_.push_back({name});
    }
    predictors.inputs = besideMatrix(std::move(predictors.inputs), *more.matrix, predictors.rows,
                                     allRows(more.matrix->columns));
  }

  void supplyClusters(const Roles& roles, const Columns& used) {
    RegressionOptions& request = analysis_.request;
    for (const Column column : roles.clusters) {
      ClusterTerm term{labelsAt(*column, analysis_.design.rows), column->name};
      requireRowsToShareClusters(request, term.labels, column->name);
      for (const auto& [predictor, clusters] : roles.slopes) {
        const terms::Coding::Term& own = coding_->ownTerm(placeAmong(used, predictor, "slopes"));
        for (int k = 0; k < own.count && clusters == column; ++k)
          term.slopes.emplace_back(coding_->names()[own.first + k]);
      }
      if (roles.clusters.size() == 1 && roles.slopes.empty()) {
        request.cluster = std::move(term.labels);
      } else {
        request.groupings.push_back(std::move(term));
      }
    }
  }

  void makeDesign(Matrix inputs, GapFilling filling) {
    RegressionOptions& request = analysis_.request;
    RegressionDesign& design = analysis_.design;
    requireWithin("chains", request.chains, 1, 64);
    // Each table takes its own copy of the design, and its own reduction of it.
    const bool isLarge = inputs.values.size() > 100'000;
    terms::GapFindings found =
        terms::makeDesign(*coding_, inputs, filling, (isLarge ? 2 : 3) * request.chains, request);
    for (const terms::Coding::Term& term : coding_->terms()) {
      const auto first = coding_->names().begin() + term.first;
      if (&term == coding_->curveOf(term.of[0])) basis_.insert(first, first + term.count);
    }
    design.x = std::move(found.unfilled);
    gaps_ = std::move(found.model);
    for (const int j : found.pastLimit) pastLimit_.push_back(coding_->encoding().predictors[j].name);
    if (!areAlike(inputs, design.x ? *design.x : request.x)) design.inputs = std::move(inputs);
  }

  /// Keeps what the table `rows` takes from the user's table, which is then freed.
  void startRows(const TableIndex& index, const Roles& roles, RowStatuses statuses) {
    ResultTable& rows = analysis_.tables.rows;
    rows = originals(index, {roles.id, roles.start, roles.y, roles.status, roles.trials, roles.exposure},
                     roles.id);
    if (!roles.id)
      rows.insert(rows.begin(), eachOf("row", allRows(index.table.rows), [](int row) { return row + 1; }));
    lastColumns_ = withStatus({}, std::move(statuses).column(), index);
  }

  /// The fit names a faulty row by its place among those used, which means nothing to the table's owner.
  void startFit(const TableIndex& index, const Roles& roles, Matrix inputs, GapFilling filling,
                bool needsFolds) {
    try {
      makeDesign(std::move(inputs), filling);
      if (needsFolds) requireFoldable(analysis_.request, analysis_.design, *coding_->encoding().outcome);
      job_.emplace(analysis_.request, Matrix(), basis_);
    } catch (const EntryError& error) {
      const std::map<std::string, Column> sources{
          {"y", roles.y},           {"status", roles.status},
          {"start", roles.start},   {"weights", roles.weights},
          {"trials", roles.trials}, {"offset", roles.offset ? roles.offset : roles.exposure}};
      const auto source = sources.find(error.input);
      if (source == sources.end() || !source->second) throw;
      throw error.about(inQuotes(source->second->name) + " in " +
                        index.rowName(analysis_.design.rows[error.row], roles.id));
    }
  }

  /// A time or a class has no residual.
  void fitRows() {
    RegressionOptions& request = analysis_.request;
    PredictOptions rows{.model = analysis_.model,
                        .x = std::move(request.x),
                        .intervals = false,
                        .offset = request.offset,
                        .cluster = request.cluster,
                        .groupings = request.groupings};
    // A row with gaps is fitted as a new one would be predicted. The check needs a completed table.
    const bool isImputed = request.imputations.has_value();
    if (isImputed) std::swap(rows.x, *analysis_.design.x);
    Prediction prediction = predict(rows);
    if (isImputed) std::swap(rows.x, *analysis_.design.x);
    PredictiveCheckOptions data{std::move(rows.model), std::move(rows.x), request.y,       std::nullopt,
                                request.offset,        request.weights,   request.trials,  request.status,
                                request.strata,        request.ties,      request.cluster, request.seed,
                                request.start,         request.groupings};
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

  void reportGaps() {
    const auto filled = static_cast<double>(std::ranges::count_if(fates_, &PredictorFate::gapsFilled));
    if (filled == 0) return;
    if (!analysis_.request.imputations) {
      analysis_.warnings.push_back(
          {"filled-with-medians",
           worded("Missing values in {} were filled with medians. The intervals do not allow "
                  "for that uncertainty.",
                  counted(filled, "predictor"))});
      return;
    }
    assumptions_.emplace_back(
        worded("Missing values in {} were imputed {} times, and the intervals allow for that.",
               counted(filled, "predictor"), analysis_.fit.settings.chains));
    if (pastLimit_.empty()) return;
    analysis_.warnings.push_back(
        {"too-many-to-impute", worded("Only {} columns can be imputed, so the gaps in {} were filled from "
                                      "each one's own values alone. "
                                      "Their intervals do not allow for that.",
                                      imputation::mostImputedColumns, listed(pastLimit_))});
  }

  RegressionAnalysis analysis_;
  std::optional<terms::Coding> coding_;
  /// The names of the columns that make up curves, which mean nothing one at a time.
  std::set<std::string> basis_;
  std::optional<GapModel> gaps_;
  std::vector<std::string> pastLimit_;
  std::vector<PredictorFate> fates_;
  /// Places among the predictors.
  std::vector<int> effectsOf_;
  std::vector<Message> assumptions_;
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
