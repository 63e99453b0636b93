#include <algorithm>

#include "farrier/family_facts.hpp"
#include "findings/answers.hpp"
#include "findings/draws_summary.hpp"
#include "findings/steps.hpp"
#include "jobs/watch.hpp"
#include "model/survival.hpp"
#include "numerics/ordering.hpp"
#include "numerics/sparse.hpp"
#include "support/wording.hpp"

// What the model expects of the training rows if one predictor is set or moved, and all else stays as it is.

namespace farrier::findings {
namespace {

/// An even spread of so many gives the average to well within its posterior sd.
constexpr double mostAveragedRows = 2000;

struct AverageEffect {
  std::string predictor, comparison, outcome;
  double baseline;
  Summary difference, ratio;
};

/// A predictor's values in the rows under two scenarios.
struct Comparison {
  std::string name;
  std::vector<double> before, after;
};

std::vector<Comparison> comparisonsOf(const EncodedColumn& variable, const std::vector<double>& values) {
  const auto all = [&](double value) { return std::vector<double>(values.size(), value); };
  std::vector<Comparison> comparisons;
  for (int level = 1; variable.levels && level < std::ssize(*variable.levels); ++level)
    comparisons.push_back(
        {worded("{} against {}", (*variable.levels)[level], (*variable.levels)[0]), all(0), all(level)});
  if (variable.levels) return comparisons;
  const UnitStep step = stepOf(values);
  if (step.isBetweenTwo)
    return {{worded("{} against {}", exactly(step.lowest + step.size), exactly(step.lowest)),
             all(step.lowest), all(step.lowest + step.size)}};
  Comparison raised{exactly(step.size) + " more", values, values};
  for (double& value : raised.after) value += step.size;
  return {raised};
}

class Averages {
 public:
  Averages(const RegressionAnalysis& analysis, const terms::Coding& coding, int predictor)
      : coding_(coding), predictor_(predictor), rows_{.model = analysis.model} {
    const RegressionOptions& request = analysis.request;
    std::vector<double> weights = request.weights.value_or(std::vector<double>(request.y.size(), 1));
    const std::vector<double> own = denseColumn(inputsOf(analysis), predictor);
    for (std::size_t i = 0; i < own.size(); ++i)
      weights[i] *= std::isnan(own[i]) ? 0 : request.trials ? (*request.trials)[i] : 1;
    const bool areEven = !request.weights && !request.trials;
    const std::vector<int> picked = evenPicks(
        weights,
        static_cast<int>(areEven ? std::min(std::reduce(weights.begin(), weights.end()), mostAveragedRows)
                                 : mostAveragedRows));
    inputs_ = selectRows(inputsOf(analysis), picked);
    rows_.x = selectRows(request.x, picked);
    if (request.offset) rows_.offset = selectEntries(*request.offset, picked);
    if (request.cluster) rows_.cluster = selectEntries(*request.cluster, picked);
    if (request.strata) rows_.strata = selectEntries(*request.strata, picked);
    for (const ClusterTerm& term : request.groupings)
      rows_.groupings.push_back({selectEntries(term.labels, picked)});
    if (request.status) rows_.times = {{middleEventTime(request)}};
  }

  std::vector<double> values() const { return denseColumn(inputs_, predictor_); }
  std::optional<double> time() const { return rows_.times ? std::optional((*rows_.times)[0]) : std::nullopt; }

  /// A row per draw, and a column for the outcome or for each of its classes.
  Matrix under(const std::vector<double>& values) const {
    const Matrix x = designUnder(values);
    const FamilyDefinition& family = definitionOf(rows_.model.linear->family);
    const int classes = rows_.model.linear->classes.value_or(0);
    const int predictors = family.predictors(classes);
    const LinearDraws draws(rows_.model, rows_, x, true);
    std::vector<std::vector<double>> own;
    for (const NoiseDraws noise = draws.noise(); std::ssize(own) < draws.count();)
      own.push_back(noise.at(static_cast<int>(own.size())).own);
    std::optional<SurvivalDraws> survival;
    if (rows_.times) survival.emplace(rows_, x, true, true);
    Matrix sums = Matrix::zeros(draws.count(), std::max(classes, 1));
    std::vector<double> ofDraw(predictors);
    for (int first = 0; first < x.rows; first += blockRows) {
      checkpoint();
      const Matrix block = rowBlock(x, first);
      const Matrix eta = draws.etaOf(block, first);
      if (survival) survival->startBlock(block, first);
      for (int i = 0; i < block.rows; ++i) {
        if (survival)
          addScaled(survival->of(first + i, columnOf(eta, i)).incidence.values, 1.0 / x.rows, sums.values);
        for (int s = 0; s < eta.rows && !survival; ++s) {
          for (int k = 0; k < predictors; ++k) ofDraw[k] = eta(s, i * predictors + k);
          if (classes == 0) sums(s, 0) += family.mean(ofDraw, own[s]) / x.rows;
          const std::vector<double> chances = family.probabilities(ofDraw, own[s]);
          for (int k = 0; k < classes; ++k) sums(s, k) += chances[k] / x.rows;
        }
      }
    }
    return sums;
  }

 private:
  /// To two digits, as a reader would choose it.
  static double middleEventTime(const RegressionOptions& request) {
    std::vector<double> times;
    for (std::size_t i = 0; i < request.y.size(); ++i) {
      if ((*request.status)[i] == 1) times.push_back(request.y[i]);
    }
    return std::strtod(decimal(medianOf(std::move(times)), 2).c_str(), nullptr);
  }

  /// A cell that a gap leaves unknown keeps what the fit put there.
  Matrix designUnder(const std::vector<double>& values) const {
    Matrix inputs = emptyMatrix(inputs_.rows, isSparse(inputs_));
    for (int j = 0; j < inputs_.columns; ++j)
      appendColumn(inputs, j == predictor_ ? StoredColumn(Values(values)) : StoredColumn(inputs_, j));
    Matrix x = coding_.make(inputs);
    for (std::size_t cell = 0; cell < x.values.size(); ++cell) {
      if (std::isnan(x.values[cell])) x.values[cell] = rows_.x.values[cell];
    }
    return x;
  }

  const terms::Coding& coding_;
  int predictor_;
  PredictOptions rows_;
  Matrix inputs_;
};

std::string outcomeNamed(const RegressionAnalysis& analysis, std::optional<double> time, int column) {
  const std::string& name = analysis.model.encoding->outcome->name;
  if (time)
    return worded("the chance that {} is {} by time {}", analysis.coding->column, analysis.coding->event,
                  exactly(*time));
  if (analysis.coding) return worded("the chance that {} is {}", name, analysis.coding->event);
  if (analysis.roles.trials) return worded("the share of {} in {}", name, *analysis.roles.trials);
  const std::vector<std::string> classes = classesOf(*analysis.model.encoding);
  return classes.empty() ? "the mean of " + name : worded("the chance that {} is {}", name, classes[column]);
}

AverageEffect effectBetween(Values before, Values after, double level) {
  std::vector<double> differences, ratios;
  for (std::size_t s = 0; s < before.size(); ++s) {
    differences.push_back(after[s] - before[s]);
    ratios.push_back(after[s] / before[s]);
  }
  const bool arePositive = std::min(std::ranges::min(before), std::ranges::min(after)) > 0;
  return {.baseline = average(before),
          .difference = summaryOfDraws(std::move(differences), level),
          .ratio = arePositive ? summaryOfDraws(std::move(ratios), level)
                               : Summary{notANumber, notANumber, notANumber, notANumber, notANumber}};
}

std::string describe(const AverageEffect& effect, bool isChance, double level) {
  const Summary& change = effect.difference;
  const double unit = isChance ? 100 : 1;
  const std::string ratio = std::isnan(effect.ratio.median)
                                ? ""
                                : worded(", a ratio of {} (interval {} to {})", rounded(effect.ratio.median),
                                         rounded(effect.ratio.lower), rounded(effect.ratio.upper));
  return worded(
      "Averaged over these rows, with {} at {}, {} changes from {} by {}{} ({} interval {} to {}){}.",
      effect.predictor, effect.comparison, effect.outcome,
      isChance ? percent(effect.baseline) : rounded(effect.baseline), rounded(unit * change.mean),
      isChance ? " percentage points" : "", percent(level), rounded(unit * change.lower),
      rounded(unit * change.upper), ratio);
}

}  // namespace

void reportAverageEffects(RegressionAnalysis& analysis, const terms::Coding& coding,
                          std::span<const int> predictors) {
  if (predictors.empty()) return;
  std::vector<AverageEffect> effects;
  for (const int j : predictors) {
    const Averages averages(analysis, coding, j);
    const EncodedColumn& variable = coding.encoding().predictors[j];
    std::optional<Matrix> before;
    for (const Comparison& comparison : comparisonsOf(variable, averages.values())) {
      if (!before) before = averages.under(comparison.before);
      const Matrix after = averages.under(comparison.after);
      for (int k = 0; k < after.columns; ++k) {
        AverageEffect& effect = effects.emplace_back(
            effectBetween(columnOf(*before, k), columnOf(after, k), analysis.fit.settings.level));
        effect.predictor = variable.name;
        effect.comparison = comparison.name;
        effect.outcome = outcomeNamed(analysis, averages.time(), k);
      }
    }
  }
  constexpr std::size_t mostSentences = 8;
  const OutcomeForm form = factsOf(analysis.fit.settings.family).outcome;
  for (std::size_t k = 0; k < std::min(effects.size(), mostSentences); ++k)
    analysis.answers.effects.push_back(
        {describe(effects[k], form != OutcomeForm::measurement && form != OutcomeForm::count,
                  analysis.fit.settings.level)});
  const auto part = [&](const char* name, Summary AverageEffect::* summary, double Summary::* member) {
    return eachOf(name, effects, [&](const AverageEffect& effect) { return effect.*summary.*member; });
  };
  analysis.tables.effects = {eachOf("predictor", effects, &AverageEffect::predictor),
                             eachOf("comparison", effects, &AverageEffect::comparison),
                             eachOf("outcome", effects, &AverageEffect::outcome),
                             eachOf("baseline", effects, &AverageEffect::baseline),
                             part("difference", &AverageEffect::difference, &Summary::mean),
                             part("lower", &AverageEffect::difference, &Summary::lower),
                             part("upper", &AverageEffect::difference, &Summary::upper),
                             part("ratio", &AverageEffect::ratio, &Summary::median),
                             part("ratio_lower", &AverageEffect::ratio, &Summary::lower),
                             part("ratio_upper", &AverageEffect::ratio, &Summary::upper)};
}

}  // namespace farrier::findings
