#include "regression/prepare.hpp"

#include <utility>

#include "data/columns.hpp"
#include "data/storage.hpp"
#include "model/ranges.hpp"
#include "numerics/moments.hpp"
#include "numerics/ordering.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/sparse.hpp"
#include "numerics/vectors.hpp"
#include "priors/catalogue.hpp"
#include "regression/causes.hpp"
#include "regression/columns.hpp"
#include "regression/degeneracy.hpp"
#include "regression/findings/sensitivity.hpp"
#include "regression/imputed_cells.hpp"
#include "regression/settings.hpp"
#include "support/checks.hpp"
#include "support/lists.hpp"

namespace farrier {
namespace {

std::vector<std::vector<int>> resolveGroups(const char* option,
                                            const std::vector<std::vector<ColumnRef>>& groups,
                                            const std::vector<std::string>& names) {
  std::vector<std::vector<int>> resolved;
  for (const std::vector<ColumnRef>& group : groups) {
    if (group.empty()) refuse(option, "lists of at least one column each", "an empty list");
    resolved.push_back(resolveColumns(option, group, names));
  }
  return resolved;
}

void shareScales(const std::vector<std::vector<ColumnRef>>& lists, std::span<const int> unpenalized,
                 RegressionContext& context) {
  context.sharedScaleOf.assign(context.names.size(), -1);
  context.localScales = static_cast<int>(context.names.size() - unpenalized.size());
  int list = 0;
  for (const std::vector<int>& columns : resolveGroups("sharedScales", lists, context.names)) {
    for (const int j : columns) {
      if (std::exchange(context.sharedScaleOf[j], list) >= 0 || contains(unpenalized, j))
        refuse("sharedScales", "lists of penalised columns, with none in two", '"' + context.names[j] + '"');
    }
    context.localScales -= static_cast<int>(columns.size()) - 1;
    ++list;
  }
}

/// Draws are kept in single precision, which the coefficients of other columns could overflow.
void requireModerateScales(const RegressionContext& context) {
  for (int j = 0; j < context.x.columns; ++j) {
    const double sd = std::sqrt(sampleVariance(context.column(j)));
    if (sd == 0 || (sd >= 1e-15 && sd <= 1e15)) continue;
    refuseThat("The sd of \"" + context.names[j] + '"',
               phrase("from 1e-15 to 1e15 unless `standardize` is on"), show(sd));
  }
}

/// The outcome as the chains see it.
Outcome scaleOutcome(RegressionContext& context) {
  Outcome outcome = context.outcome;
  if (!definitionOf(outcome.family).traits.hasSigma) return outcome;
  Matrix y{outcome.rows(), 1, std::move(outcome.y)};
  addScaled(std::exchange(outcome.offset, {}), -1, y.values);
  const Standardization scaling = standardize(y, true, outcome.weights);
  context.outcomeScale = scaling.scale[0];
  if (context.settings.unpenalizedScale) {
    // The intercept's prior is centred on 0, so y cannot be shifted.
    for (double& value : y.values) value += scaling.center[0] / scaling.scale[0];
  } else {
    context.outcomeCenter = scaling.center[0];
  }
  outcome.y = std::move(y.values);
  return outcome;
}

/// Returns the roots of the weights that it took out of the outcome.
std::vector<double> absorbWeights(Outcome& outcome) {
  std::vector<double> roots = std::exchange(outcome.weights, {});
  for (double& root : roots) root = std::sqrt(root);
  multiply(roots, outcome.y, outcome.y);
  return roots;
}

void setPriors(const RegressionContext& context, RegressionProblem& problem) {
  const RegressionSettings& settings = context.settings;
  const bool nothingToShrink = problem.penalizedColumns() == 0;
  problem.prior = nothingToShrink ? Prior{} : settings.prior;
  if (!nothingToShrink)
    problem.nullOdds = context.localScales / expectedSignalsOf(settings, context.localScales) - 1;
  problem.tauScale = settings.tau.value_or(settings.tauScale.value_or(1));
  problem.tauIsFixed = settings.tau || nothingToShrink;
  problem.slabPrecision = 1 / square(settings.slab.value_or(settings.slabPriorScale.value_or(infinity)));
  problem.slabIsLearnt = settings.slabPriorScale && !nothingToShrink;
  if (problem.slabPrecision > 0 && !problem.hasSigma() && !settings.unpenalizedScale)
    problem.freeUnderSlab = context.unshrunkColumns;
  const std::optional<Atom> atom = OpenPrior(problem.prior).mixing()->atom();
  problem.recordsZeros =
      atom && atom->logU == -infinity && (!problem.derived.empty() || problem.predictors() > 1);
  problem.sigmaPrior = settings.sigmaPrior.value_or(SigmaPrior{});
  problem.sigmaPrior.scale /= square(context.outcomeScale);
  require(problem.sigmaPrior.scale <= 1e24, "sigmaPrior.scale", "at most 1e24 times the variance of y",
          settings.sigmaPrior.value_or(SigmaPrior{}).scale);
}

void scaleRows(const Standardization& columns, Matrix& x) {
  for (int j = 0; j < x.columns; ++j) {
    for (double& value : columnOf(x, j)) value = (value - columns.center[j]) / columns.scale[j];
  }
}

void applyPriorScales(Values scales, RegressionContext& context) {
  if (std::ssize(scales) != context.x.columns)
    refuse("priorScales", phrase("one for each of the {} columns of x", context.x.columns),
           std::to_string(scales.size()));
  requireEach("priorScales", scales, "from 1e-6 to 1e6",
              [](double scale) { return scale >= 1e-6 && scale <= 1e6; });
  for (int j = 0; j < context.x.columns; ++j) stretchColumn(context.x, context.columns, j, scales[j]);
}

void findSlopes(const RegressionOptions& options, RegressionContext& context) {
  constexpr std::size_t mostSlopes = 8;
  const std::size_t first = options.cluster ? 1 : 0;
  for (std::size_t k = 0; k < options.groupings.size(); ++k) {
    RandomEffects& grouping = context.outcome.groupings[first + k];
    grouping.columns = resolveColumns("slopes", options.groupings[k].slopes, context.names);
    if (grouping.columns.size() > mostSlopes)
      refuse("slopes", phrase("at most {} columns for a grouping", mostSlopes),
             std::to_string(grouping.columns.size()));
    grouping.slopes = emptyMatrix(context.x.rows, false);
    for (const int j : grouping.columns) {
      if (contains(context.columns.constant, j) || contains(context.imputed.columns, j))
        refuse("slopes", "columns that vary and have no gaps", '"' + context.names[j] + '"', "invalid-data");
      appendColumn(grouping.slopes, Values(context.column(j)));
    }
    if (!context.allRows) continue;
    context.allRows->outcome.groupings[first + k].slopes =
        selectColumns(context.allRows->x, grouping.columns);
  }
}

/// Rows share their slowest directions, so a few stand for all. A value far outside the training rows' is
/// drawn in, or single precision could not hold its draws.
Matrix probesOf(const Matrix& newRows, const RegressionContext& context, const RegressionProblem& problem) {
  constexpr int mostProbes = 24;
  Matrix rows = densified(selectRows(newRows, indicesUpTo(std::min(newRows.rows, mostProbes))));
  scaleRows(context.columns, rows);
  Matrix probes = Matrix::zeros(problem.x.columns, rows.rows);
  for (int i = 0; i < rows.rows; ++i) {
    if (problem.family().traits.hasIntercept) probes(0, i) = 1;
    for (int j = 0; j < rows.columns; ++j) {
      if (const int column = context.problemColumns[j]; column >= 0)
        probes(column, i) = std::clamp(rows(i, j), -1e16, 1e16);
    }
  }
  return probes;
}

}  // namespace

double RegressionContext::sdOf(Values column) const {
  const std::vector<double>& weights = outcome.weights;
  return std::sqrt((weights.empty() ? dot(column, column) : dot(column, column, weights)) /
                   (totalWeight - 1));
}

double RegressionContext::cross(int j, int k) const {
  const double product = StoredColumn(x, j).cross({x, k}, outcome.weights);
  return isSparse(x) ? product - totalWeight * columns.uncentred[j] * columns.uncentred[k] : product;
}

double RegressionContext::columnSd(int j) const {
  return columns.scale[j] * std::sqrt(std::max(cross(j, j), 0.0) / (totalWeight - 1));
}

PreparedRegression prepareRegression(RegressionOptions options, const Matrix& newRows) {
  RegressionContext context;
  // With no columns at all, only the intercept is fitted.
  if (options.x.columns > 0 || !options.x.values.empty()) requireDesign("x", options.x);
  context.outcome = outcomeOf(options, options.x.rows);
  context.totalWeight = context.outcome.totalWeight();
  context.names = columnNames(options.names, options.x.columns);
  const bool keepsAllRows = options.loo && std::ranges::count(context.outcome.weights, 0) > 0;
  const char* needsCells = keepsAllRows               ? "loo"
                           : options.imputations      ? "imputations"
                           : options.unpenalizedScale ? "unpenalizedScale"
                                                      : nullptr;
  options.x = needsCells ? inDenseForm(std::move(options.x), needsCells)
                         : inCheaperForm(std::move(options.x), context.outcome.groupings.empty());
  if (keepsAllRows) context.allRows = {options.x, context.outcome};
  const std::vector<std::vector<double>> otherStatuses = statusesOfOtherCauses(options, context.outcome);
  if (options.imputations)
    context.imputed = imputedCellsOf(*options.imputations, options.x, context.outcome.weights);
  dropWeightlessRows(options.x, context.outcome);
  const std::vector<int> unpenalized = resolveColumns("unpenalized", options.unpenalized, context.names);
  shareScales(options.sharedScales, unpenalized, context);
  context.settings = resolveSettings(options, context.outcome, context.localScales);
  context.outcome.noiseDf = context.settings.noiseDf.value_or(0);
  if (context.allRows) context.allRows->outcome.noiseDf = context.outcome.noiseDf;
  for (const int j : unpenalized) context.settings.unpenalized.push_back(context.names[j]);
  if (options.groups && !options.groups->empty() && definitionOf(options.family).traits.predictorPerClass) {
    refuse("groups", phrase("left out under the {} family", nameOf(options.family)), "some");
  }
  if (options.groups) context.groups = resolveGroups("groups", *options.groups, context.names);
  context.categories = resolveGroups("categories", options.categories, context.names);
  requireRoom(context.settings, context.outcome, options.x);

  context.ranges = rangesOf(options.x);
  context.x = std::move(options.x);

  context.columns = standardize(context.x, options.standardize, context.outcome.weights);
  limitScaleOfRareColumns(context);
  if (options.priorScales) applyPriorScales(*options.priorScales, context);
  scaleLike(context.columns, context.imputed);
  if (context.allRows) scaleRows(context.columns, context.allRows->x);
  findSlopes(options, context);
  if (!options.standardize) requireModerateScales(context);
  warnOfConstantColumns(context.columns, context.names, context.warnings);
  warnOfDuplicateColumns(context);

  RegressionProblem problem{.outcome = scaleOutcome(context),
                            .observations = context.outcome.totalWeight(),
                            .seed = options.seed,
                            .drawCapacity = drawCapacity(context.settings, context.x.columns)};
  problem.x = emptyMatrix(context.x.rows, isSparse(context.x));
  const bool reducible = needsOnlyCrossProducts(problem);
  // Plain least squares has only its active columns to find, and a tall fit is nearly that. Predictions are
  // less particular about where a chain starts, and warm-up would be most of their cost.
  const bool arrivesSoon = reducible || (context.x.rows >= 20.0 * context.x.columns * problem.predictors() &&
                                         !problem.hasClusters());
  problem.warmup =
      std::min(arrivesSoon ? std::max(200, context.x.columns / 10) : 300, newRows.rows > 0 ? 150 : 300);
  const std::vector<double> rootWeights = reducible ? absorbWeights(problem.outcome) : std::vector<double>{};
  layOutColumns(planColumns(unpenalized, std::move(options.priorColumns), context), rootWeights, problem,
                context);
  setPriors(context, problem);
  if (options.sensitivity) problem.variants = planAlternatives(problem, context);
  problem.causes = otherCauses(otherStatuses, !options.tau && !options.tauScale, problem);
  context.causes = problem.causes;
  problem.probes = probesOf(newRows, context, problem);
  context.layout = DrawLayout(problem);
  if (options.imputations) problem.imputed = tablesOf(context, problem, rootWeights);
  finishColumns(problem);
  if (problem.hasSigma() && !options.sigmaPrior) requireUnexplainedVariation(problem, context);
  return {std::move(problem), std::move(context)};
}

}  // namespace farrier
