#include "regression/prepare.hpp"

#include <utility>

#include "data/columns.hpp"
#include "model/ranges.hpp"
#include "numerics/basis.hpp"
#include "numerics/moments.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"
#include "regression/degeneracy.hpp"
#include "regression/settings.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

constexpr int warmupIterations = 300;

std::vector<std::string> checkData(const RegressionOptions& options) {
  if (options.x.columns > 0 || !options.x.values.empty())
    return checkRegressionData(options.x, options.y, options.names, options.family);
  requireOutcome(options.y, options.x.rows, options.family);
  return columnNames(options.names, 0);
}

std::vector<std::vector<int>> resolveGroups(const std::vector<std::vector<ColumnRef>>& groups,
                                            const std::vector<std::string>& names) {
  std::vector<std::vector<int>> resolved;
  for (const std::vector<ColumnRef>& group : groups) {
    if (group.empty()) refuse("groups", "lists of at least one column each", "an empty list");
    resolved.push_back(resolveColumns("groups", group, names));
  }
  return resolved;
}

/// Draws are kept in single precision, which the coefficients of other columns could overflow.
void requireModerateScales(const RegressionContext& context) {
  for (int j = 0; j < context.x.columns; ++j) {
    const double sd = std::sqrt(sampleVariance(columnOf(context.x, j)));
    if (sd == 0 || (sd >= 1e-15 && sd <= 1e15)) continue;
    refuse("The sd of \"" + context.names[j] + '"', "from 1e-15 to 1e15 when standardize is false", show(sd),
           "invalid-data");
  }
}

std::vector<double> scaleOutcome(RegressionContext& context) {
  if (context.settings.family == Family::logistic) return context.y;
  Matrix y{static_cast<int>(context.y.size()), 1, context.y};
  const Standardization scaling = standardize(y);
  context.outcomeScale = scaling.scale[0];
  if (context.settings.unpenalizedScale) {
    // The intercept's prior is centred on 0, so y cannot be shifted.
    for (double& value : y.values) value += scaling.center[0] / scaling.scale[0];
  } else {
    context.outcomeCenter = scaling.center[0];
  }
  return y.values;
}

/// Lays out the problem's columns one at a time: the intercept, then the unpenalised, then the penalised.
class ColumnLayout {
 public:
  ColumnLayout(RegressionProblem& problem, RegressionContext& context)
      : problem_(problem), context_(context) {
    const RegressionSettings& settings = context.settings;
    const double precision = 1 / square(settings.unpenalizedScale.value_or(infinity));
    // Under a flat prior, a column that separates the classes would make the posterior improper.
    const bool slabbed = settings.family == Family::logistic && !settings.unpenalizedScale;
    unpenalizedPrecision_ = slabbed ? 1 / square(settings.slab.value_or(defaultLogisticSlab)) : precision;

    problem.x = {context.x.rows, 1, std::vector<double>(context.x.rows, 1)};
    problem.x.values.reserve(context.x.values.size() + context.x.rows);
    problem.freePrecision = {precision};
    problem.origin = {1};
    if (precision == 0) triangle_.push_back(flat_.add(problem.x.values));
    overlaps_.emplace_back();
    context.slots.assign(context.x.columns, -1);
  }

  void addUnpenalized(int j) {
    if (unpenalizedPrecision_ == 0) {
      const int before = flat_.size();
      triangle_.push_back(flat_.add(columnOf(context_.x, j)));
      if (flat_.size() == before) refuseDependentUnpenalized(context_.names[j]);
    }
    problem_.freePrecision.push_back(unpenalizedPrecision_);
    append(j, columnOf(context_.x, j), {});
  }

  /// Returns false, and adds nothing, if the flat columns already span this one.
  bool addPenalized(int j) {
    const std::span<const double> column = columnOf(context_.x, j);
    std::vector<double> remainder(column.begin(), column.end());
    std::vector<double> overlap = flat_.project(remainder);
    if (dot(remainder, remainder) == 0) return false;
    // Back-substitution turns coordinates in the basis into coefficients of the flat columns.
    for (std::size_t k = overlap.size(); k-- > 0;) {
      overlap[k] /= triangle_[k][k];
      addScaled(std::span(triangle_[k]).first(k), -overlap[k], overlap);
    }
    append(j, remainder, std::move(overlap));
    return true;
  }

  void finish() {
    problem_.overlap = Matrix::zeros(problem_.x.columns, flat_.size());
    for (int j = 0; j < problem_.x.columns; ++j) {
      for (int k = 0; k < std::ssize(overlaps_[j]); ++k) problem_.overlap(j, k) = overlaps_[j][k];
    }
  }

 private:
  void append(int j, std::span<const double> column, std::vector<double> overlap) {
    context_.slots[j] = slot::firstCoefficient + problem_.x.columns++;
    problem_.x.values.insert(problem_.x.values.end(), column.begin(), column.end());
    problem_.origin.push_back(-context_.columns.center[j] / context_.columns.scale[j]);
    overlaps_.push_back(std::move(overlap));
  }

  RegressionProblem& problem_;
  RegressionContext& context_;
  double unpenalizedPrecision_;
  Basis flat_;
  /// The coordinates of each flat column in `flat_`.
  std::vector<std::vector<double>> triangle_;
  std::vector<std::vector<double>> overlaps_;
};

void layOutColumns(const std::vector<int>& unpenalized, RegressionProblem& problem,
                   RegressionContext& context) {
  std::vector<bool> placed(context.x.columns);
  for (const int j : context.columns.constant) placed[j] = true;
  ColumnLayout layout(problem, context);
  for (const int j : unpenalized) {
    if (!placed[j]) layout.addUnpenalized(j);
    placed[j] = true;
  }
  std::vector<int> redundant;
  for (int j = 0; j < context.x.columns; ++j) {
    if (!placed[j] && !layout.addPenalized(j)) redundant.push_back(j);
  }
  layout.finish();
  if (redundant.empty()) return;
  context.warnings.push_back({"redundant-columns", "The unpenalised columns already account for " +
                                                       listNames(redundant, context.names) +
                                                       ", so the fit leaves that at 0."});
}

void setPriors(const RegressionContext& context, int penalized, RegressionProblem& problem) {
  const RegressionSettings& settings = context.settings;
  const bool nothingToShrink = problem.penalizedColumns() == 0;
  problem.prior = nothingToShrink ? Prior{} : settings.prior;
  if (!nothingToShrink) problem.nullOdds = penalized / expectedSignalsOf(settings, penalized) - 1;
  problem.tauScale = settings.tau.value_or(settings.tauScale.value_or(1));
  problem.tauIsFixed = settings.tau || nothingToShrink;
  problem.slabPrecision = 1 / square(settings.slab.value_or(infinity));
  problem.sigmaPrior = settings.sigmaPrior.value_or(SigmaPrior{});
  problem.sigmaPrior.scale /= square(context.outcomeScale);
  require(problem.sigmaPrior.scale <= 1e24, "sigmaPrior.scale", "at most 1e24 times the variance of y",
          settings.sigmaPrior.value_or(SigmaPrior{}).scale);
}

}  // namespace

PreparedRegression prepareRegression(RegressionOptions options) {
  RegressionContext context;
  context.names = checkData(options);
  const std::vector<int> unpenalized = resolveColumns("unpenalized", options.unpenalized, context.names);
  const int penalized = options.x.columns - static_cast<int>(unpenalized.size());
  context.settings = resolveSettings(options, penalized);
  for (const int j : unpenalized) context.settings.unpenalized.push_back(context.names[j]);
  if (options.groups) context.groups = resolveGroups(*options.groups, context.names);
  requireRoom(context.settings, options.x.rows, options.x.columns);

  context.ranges = rangesOf(options.x);
  context.x = std::move(options.x);
  context.y = std::move(options.y);
  context.columns = standardize(context.x, options.standardize);
  if (!options.standardize) requireModerateScales(context);
  warnOfConstantColumns(context.columns, context.names, context.warnings);
  warnOfDuplicateColumns(context);

  RegressionProblem problem{.family = options.family,
                            .noiseDf = context.settings.noiseDf.value_or(0),
                            .y = scaleOutcome(context),
                            .observations = context.x.rows,
                            .seed = options.seed,
                            .warmup = warmupIterations,
                            .drawCapacity = drawCapacity(context.settings)};
  layOutColumns(unpenalized, problem, context);
  setPriors(context, penalized, problem);
  if (problem.family == Family::gaussian && problem.x.rows > problem.x.columns)
    problem.droppedSquares = dropRedundantRows(problem.x, problem.y);
  if (problem.hasSigma() && !options.sigmaPrior) requireUnexplainedVariation(problem, context);
  return {std::move(problem), std::move(context)};
}

}  // namespace farrier
