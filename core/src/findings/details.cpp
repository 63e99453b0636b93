#include <algorithm>

#include "farrier/family_facts.hpp"
#include "findings/answers.hpp"
#include "findings/regression_tables.hpp"
#include "numerics/ordering.hpp"
#include "support/lists.hpp"
#include "support/wording.hpp"

// What a statistician would want to know beyond the finding.

namespace farrier::findings {
namespace {

using Sentences = std::vector<std::string>;

void describeShrinkage(const RegressionFit& fit, std::span<const double> unshrunk, Sentences& said) {
  const Coefficients& all = fit.coefficients;
  const std::optional<RatioKind> kind = factsOf(fit.settings.family).ratio;
  std::vector<double> moves;
  for (std::size_t j = 0; j < unshrunk.size() && !all.class_; ++j)
    moves.push_back(
        all.sd[j] > 0 && !std::isnan(unshrunk[j]) ? std::abs(unshrunk[j] - all.mean[j]) / all.sd[j] : 0);
  std::vector<std::string> changes;
  for (const int j : largestFirst(moves, 3)) {
    if (moves[j] < 1) break;
    changes.push_back(worded("that of {} from {} to {}", inQuotes(all.name[j]),
                             rounded(kind ? std::exp(unshrunk[j]) : unshrunk[j]),
                             rounded(kind ? all.ratio->median[j] : all.mean[j])));
  }
  if (changes.empty()) return;
  said.push_back(worded(
      "The prior shrinks each {} toward {}, and most of all {}. To report one effect, leave its column "
      "unshrunk.",
      kind ? nameOfChoice(*kind) + " ratio" : "coefficient", kind ? 1 : 0, joined(changes, ", ", " and ")));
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
  const auto spread = [&](const SampledSummary& one) {
    return worded("{} ({} interval {} to {})", rounded(one.median), percent(fit.settings.level),
                  rounded(one.lower), rounded(one.upper));
  };
  if (facts.isPerClass) {
    said.push_back(
        worded("Each of the classes {} has its own coefficients, against the mean of them all. The "
               "difference between two is a "
               "log odds ratio.",
               listed(classes)));
  }
  if (looksPoisson(fit)) {
    said.push_back(worded("The counts look Poisson, so the dispersion θ has only a lower bound, of {}.",
                          rounded(fit.dispersion->lower)));
  } else if (const auto& theta = fit.dispersion) {
    said.push_back(
        worded("The dispersion θ is {}, where a count of mean μ has variance μ + μ²/θ.", spread(*theta)));
  }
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
  if (facts.outcome == OutcomeForm::measurement) {
    said.push_back(worded("The noise has a {} of about {}.",
                          fit.settings.noiseDf ? "scale" : "standard deviation", rounded(fit.sigma.median)));
  }
  if (fit.settings.unpenalized.size() == fit.model.names.size()) return;
  said.push_back(
      worded("The effective number of non-zero coefficients, to which every predictor adds a "
             "little, is {}.",
             rounded(fit.effectiveNonzero.mean)));
}

}  // namespace

void reportDetails(RegressionAnalysis& analysis, std::span<const double> unshrunk) {
  const RegressionFit& fit = analysis.fit;
  Sentences said;
  describeShrinkage(fit, unshrunk, said);
  describeSets(fit, said);
  describeOutcome(analysis, said);
  for (std::string& sentence : said) analysis.answers.details.push_back({std::move(sentence)});
  analysis.tables.groups = groupsTable(fit);
  analysis.tables.credibleSets = credibleSetsTable(fit);
  analysis.tables.ratios = ratiosTable(fit);
  if (fit.clusters) analysis.tables.clusters = clustersTable(fit);
}

}  // namespace farrier::findings
