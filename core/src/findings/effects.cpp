#include <algorithm>
#include <numeric>
#include <set>

#include "farrier/family_facts.hpp"
#include "findings/answers.hpp"
#include "findings/regression_tables.hpp"
#include "support/lists.hpp"
#include "support/wording.hpp"

// Says which predictors of a regression matter.

namespace farrier::findings {
namespace {

using Sentences = std::vector<std::string>;

/// A coefficient, or a label against the rest of its category.
struct Effect {
  std::string name;
  Clarity clarity;
  /// In posterior standard deviations.
  double size;
  bool isShrunk;
  /// Its place among the coefficients, or -1 for a label.
  int entry;
};

double sizeOf(double mean, double sd) { return sd > 0 ? std::abs(mean) / sd : 0; }

/// Which contrasts of a shrunk category are clear depends on its reference, so its labels speak for it.
bool speaksByLabels(const RegressionAnalysis& analysis, int category) {
  const std::vector<ColumnRef>& columns = analysis.request.categories[category];
  return columns.size() > 1 &&
         !contains(analysis.fit.settings.unpenalized, analysis.model.names[std::get<int>(columns[0])]);
}

const std::string& cellOfLevel(const RegressionAnalysis& analysis, const char* column, int row) {
  return columnOf(*analysis.tables.levels, column).text(row);
}

/// One for each predictor, the surest first. Under `multinomial`, that of its surest class.
std::vector<Effect> surestEffects(const RegressionAnalysis& analysis) {
  const RegressionFit& fit = analysis.fit;
  const Coefficients& all = fit.coefficients;
  std::vector<Effect> effects;
  std::set<std::string> met;
  for (int row = 0; row < std::ssize(fit.levels); ++row) {
    const LevelEffect& level = fit.levels[row];
    if (!speaksByLabels(analysis, level.category)) continue;
    effects.push_back({cellOfLevel(analysis, "predictor", row) + '=' + cellOfLevel(analysis, "level", row),
                       level.standsOut ? Clarity::clear : Clarity::unclear,
                       sizeOf(level.effect.mean, level.effect.sd), true, -1});
    met.insert(effects.back().name);
  }
  const std::set<std::string> unshrunk(fit.settings.unpenalized.begin(), fit.settings.unpenalized.end());
  for (int j = 0; j < std::ssize(all.name); ++j) {
    if (!met.contains(all.name[j]))
      effects.push_back(
          {all.name[j], all.clarity[j], sizeOf(all.mean[j], all.sd[j]), !unshrunk.contains(all.name[j]), j});
  }
  std::ranges::stable_sort(effects, std::greater(),
                           [](const Effect& one) { return std::pair(one.clarity, one.size); });
  met.clear();
  std::erase_if(effects, [&](const Effect& one) { return !met.insert(one.name).second; });
  return effects;
}

std::vector<std::string> namesThatAre(Clarity wanted, const std::vector<Effect>& effects) {
  std::vector<std::string> names;
  for (const Effect& effect : effects) {
    if (effect.clarity == wanted) names.push_back(effect.name);
  }
  return names;
}

std::string targetOf(const RegressionAnalysis& analysis) {
  const FamilyFacts facts = factsOf(analysis.fit.settings.family);
  const RoleOptions& roles = analysis.roles;
  const std::string name = inQuotes(analysis.model.encoding->outcome->name);
  if (const auto& coding = analysis.coding) {
    return worded("the {} that {} is {}", nameOfChoice(*facts.ratio), inQuotes(coding->column),
                  inQuotes(coding->event));
  }
  if (roles.trials) return worded("the odds of {} out of {}", name, inQuotes(*roles.trials));
  if (roles.exposure) return worded("the rate of {} per unit of {}", name, inQuotes(*roles.exposure));
  if (facts.isOrdered) return "the odds of a higher grade of " + name;
  return facts.outcome == OutcomeForm::count ? "the count " + name : name;
}

std::string dataOf(const RegressionAnalysis& analysis) {
  const RegressionOptions& request = analysis.request;
  std::string data = counted(static_cast<double>(request.y.size()), "row");
  if (request.status)
    data += " with " + counted(std::reduce(request.status->begin(), request.status->end()), "event");
  if (analysis.roles.weights) data += " weighted by " + inQuotes(*analysis.roles.weights);
  return data;
}

void describePredictors(const RegressionAnalysis& analysis, const std::vector<Effect>& effects,
                        Sentences& said) {
  const RegressionSettings& settings = analysis.fit.settings;
  std::vector<Effect> shrunk, unshrunk;
  for (const Effect& effect : effects) (effect.isShrunk ? shrunk : unshrunk).push_back(effect);
  const bool isMixed = !shrunk.empty() && !unshrunk.empty();
  const std::vector<Effect>& main = shrunk.empty() ? unshrunk : shrunk;
  const std::vector<std::string> clear = namesThatAre(Clarity::clear, main);
  const std::string among =
      counted(static_cast<double>(main.size()), isMixed ? "shrunk predictor" : "predictor");
  const std::string association =
      worded("a clear association with {} (a {} interval that excludes 0, from {})", targetOf(analysis),
             percent(settings.level), dataOf(analysis));
  said.push_back(clear.empty() ? worded("No single one of {} has {}.", among, association)
                               : worded("{} of {} {} {}: {}.", clear.size(), among,
                                        clear.size() == 1 ? "has" : "have", association, listed(clear, 10)));
  if (const auto alsoClear = namesThatAre(Clarity::clear, unshrunk); isMixed && !alsoClear.empty())
    said.push_back(worded("Of those not shrunk, it is clear for {}.", listed(alsoClear, 10)));
  if (const auto borderline = namesThatAre(Clarity::borderline, effects); !borderline.empty()) {
    said.push_back(
        worded("Borderline, with an interval that ends so near 0 that another seed could put it on "
               "either side: {}.",
               listed(borderline, 10)));
  }
}

void describeSurest(const RegressionFit& fit, int j, Sentences& said) {
  const std::optional<RatioKind> kind = factsOf(fit.settings.family).ratio;
  if (!kind || j < 0 || fit.coefficients.clarity[j] != Clarity::clear) return;
  const auto& [median, lower, upper] = *fit.coefficients.ratio;
  // A ratio per small unit, such as 1.0004, has its digits after the 1.
  const double decimals = std::fmax(1, std::ceil(-std::log10(upper[j] - lower[j])));
  const int digits = static_cast<int>(std::min(12.0, 2 + decimals));
  said.push_back(worded("The clearest predictor is {}, whose {} ratio is {} ({} to {}).",
                        inQuotes(fit.coefficients.name[j]), nameOfChoice(*kind), decimal(median[j], digits),
                        decimal(lower[j], digits), decimal(upper[j], digits)));
}

void describeLabels(const RegressionAnalysis& analysis, Sentences& said) {
  constexpr std::size_t mostCategories = 3;
  const std::vector<LevelEffect>& levels = analysis.fit.levels;
  const std::optional<RatioKind> kind = factsOf(analysis.fit.settings.family).ratio;
  std::vector<int> rows = allRows(static_cast<int>(levels.size()));
  std::ranges::stable_sort(rows, std::greater(),
                           [&](int row) { return sizeOf(levels[row].effect.mean, levels[row].effect.sd); });
  std::set<int> described;
  for (const int row : rows) {
    const LevelEffect& level = levels[row];
    if (!level.standsOut || !speaksByLabels(analysis, level.category) || described.size() == mostCategories ||
        !described.insert(level.category).second)
      continue;
    const auto shown = [&](double value) { return kind ? std::exp(value) : value; };
    said.push_back(worded(
        "In {}, the label {} differs most from the rest, with {} of {}{}.",
        inQuotes(cellOfLevel(analysis, "predictor", row)), inQuotes(cellOfLevel(analysis, "level", row)),
        !kind ? "a difference" : (kind == RatioKind::odds ? "an " : "a ") + nameOfChoice(*kind) + " ratio",
        withInterval(shown(level.effect.median), shown(level.effect.lower), shown(level.effect.upper)),
        level.class_ ? " for " + inQuotes(cellOfLevel(analysis, "class", row)) : ""));
  }
}

void describeGroups(const RegressionFit& fit, Sentences& said) {
  std::vector<std::string> counts;
  for (const Clarity wanted : {Clarity::clear, Clarity::borderline}) {
    std::vector<std::string> leaders;
    for (const GroupEffect& group : fit.groups) {
      if (group.clarity == wanted) leaders.push_back(group.names[0]);
    }
    if (!leaders.empty())
      counts.push_back(worded("{} in {}, led by {}", nameOfChoice(wanted), leaders.size(), listed(leaders)));
  }
  if (counts.empty()) return;
  said.push_back(worded("Correlated predictors share their effect. Of {}, the joint effect is {}.",
                        counted(static_cast<double>(fit.groups.size()), "such group"),
                        joined(counts, "; and ")));
}

void describeSets(const RegressionFit& fit, Sentences& said) {
  constexpr std::size_t mostNamed = 10;
  const std::size_t count = fit.credibleSets.size();
  if (count == 0) return;
  std::vector<std::string> sets;
  for (std::size_t k = 0; k < std::min(count, mostNamed); ++k) {
    const std::vector<std::string>& names = fit.credibleSets[k].names;
    std::string& set = sets.emplace_back(inQuotes(names[0]));
    if (names.size() == 2) set += " or " + inQuotes(names[1]);
    if (names.size() > 2) set += " or one of " + counted(static_cast<double>(names.size() - 1), "other");
  }
  if (count > mostNamed) sets.push_back(worded("and {} more", count - mostNamed));
  said.push_back(worded("{} can be placed in a {} credible set{}: {}.",
                        counted(static_cast<double>(count), "distinct signal"), percent(fit.settings.level),
                        count > 1 ? " each" : "", joined(sets, "; ")));
}

void describeOutcome(const RegressionAnalysis& analysis, Sentences& said) {
  const RegressionFit& fit = analysis.fit;
  const FamilyFacts facts = factsOf(fit.settings.family);
  const std::vector<std::string> classes = classesOf(*analysis.model.encoding);
  if (facts.isOrdered) said.push_back(worded("The grades, from the lowest, are {}.", listed(classes, 10)));
  if (facts.isPerClass) {
    said.push_back(
        worded("Each of the classes {} has its own coefficients, against the mean of them all. The "
               "difference between two is a "
               "log odds ratio.",
               listed(classes)));
  }
  if (facts.outcome == OutcomeForm::time && !analysis.coding->others.empty())
    said.push_back(worded("Rows with {} count as censored.", listed(analysis.coding->others)));
  if (looksPoisson(fit)) {
    said.push_back(worded("The counts look Poisson, so the dispersion θ has only a lower bound, of {}.",
                          rounded(fit.dispersion->lower)));
  } else if (const auto& theta = fit.dispersion) {
    said.push_back(worded("The dispersion θ is {}, where a count of mean μ has variance μ + μ²/θ.",
                          withInterval(theta->median, theta->lower, theta->upper)));
  }
  if (!fit.competing.empty()) {
    said.push_back(
        worded("{} with the event, and {} a model of its own. These hazards are among the rows that have had "
               "neither.",
               listed(analysis.coding->competing) + (fit.competing.size() == 1 ? " competes" : " compete"),
               fit.competing.size() == 1 ? "has" : "each has"));
  }
  const auto spread = [](const SampledSummary& one) {
    return withInterval(one.median, one.lower, one.upper);
  };
  for (const ClusterEffects* clusters : groupingsOf(fit)) {
    said.push_back(worded("The intercepts of the {} of {} have a standard deviation of {}.",
                          counted(static_cast<double>(clusters->name.size()), "cluster"),
                          inQuotes(clusters->grouping.value_or(*analysis.model.encoding->cluster)),
                          spread(clusters->sd)));
    for (const RandomSlopes& slopes : clusters->slopes) {
      said.push_back(worded("Their slopes in {} have one of {}, and a correlation with the intercepts of {}.",
                            inQuotes(slopes.column), spread(slopes.sd), spread(slopes.correlations[0])));
    }
  }
  const std::string noise = facts.outcome == OutcomeForm::measurement
                                ? worded("The noise level is about {}. ", rounded(fit.sigma.median))
                                : "";
  said.push_back(
      worded("{}The effective number of non-zero coefficients, to which every predictor adds a "
             "little, is {}.",
             noise, rounded(fit.effectiveNonzero.mean)));
}

}  // namespace

void reportEffects(RegressionAnalysis& analysis) {
  const RegressionFit& fit = analysis.fit;
  const std::vector<Effect> effects = surestEffects(analysis);
  Sentences said;
  describePredictors(analysis, effects, said);
  describeSurest(fit, effects[0].entry, said);
  describeLabels(analysis, said);
  describeGroups(fit, said);
  describeSets(fit, said);
  describeOutcome(analysis, said);
  for (std::string& sentence : said) say(analysis, &Answers::effects, {std::move(sentence)});
  analysis.tables.groups = groupsTable(fit);
  analysis.tables.credibleSets = credibleSetsTable(fit);
  analysis.tables.ratios = ratiosTable(fit);
  if (fit.clusters) analysis.tables.clusters = clustersTable(fit);
}

}  // namespace farrier::findings
