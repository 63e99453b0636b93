#include "regression/findings/sensitivity.hpp"

#include "data/columns.hpp"
#include "diagnostics/clarity.hpp"
#include "numerics/moments.hpp"
#include "numerics/ordering.hpp"
#include "numerics/vectors.hpp"
#include "regression/findings/importance.hpp"
#include "regression/variants.hpp"
#include "support/phrase.hpp"

namespace farrier {
namespace {

/// The least share of their effective number that reweighted draws must keep. A refit has about as many.
constexpr double leastEfficiency = 0.2;

/// `picks` lists the draws to use, with repeats. They are worth `efficiency` times as many as the chains'
/// own.
PriorAlternative alternativeFrom(const RegressionPosterior& posterior, int variant,
                                 const std::vector<int>& picks, double efficiency) {
  const double level = posterior.context.settings.level;
  const auto picked = [&](Series series) {
    const std::vector<float> all = series.values;
    for (std::size_t s = 0; s < picks.size(); ++s) series.values[s] = all[picks[s]];
    return series;
  };
  PriorAlternative alternative = posterior.context.alternatives[variant];
  for (int entry = 0; entry < posterior.entries(); ++entry) {
    const Series series = picked(posterior.coefficient(entry));
    const Summary summary = series.summary(level);
    const int place = posterior.placeOf(entry);
    alternative.mean.push_back(summary.mean);
    alternative.lower.push_back(summary.lower);
    alternative.upper.push_back(summary.upper);
    alternative.lfsr.push_back(series.falseSignRate());
    alternative.clarity.push_back(
        place < 0
            ? Clarity::unclear
            : clarityOf(alternative.lfsr.back(), efficiency * posterior.summaries[place].essTail, level));
  }
  alternative.effectiveNonzero =
      average(picked(posterior.draws.series(posterior.layout().effectiveNonzero.first)).all());
  return alternative;
}

bool dependsOn(const PriorAlternative& other, const Coefficients& own, int entry) {
  const Clarity before = own.clarity[entry];
  const Clarity after = other.clarity[entry];
  if (before != Clarity::clear) return before == Clarity::unclear && after == Clarity::clear;
  return after == Clarity::unclear || std::abs(other.mean[entry] - own.mean[entry]) > own.sd[entry] / 2;
}

}  // namespace

std::vector<PriorVariant> planAlternatives(const RegressionProblem& problem, RegressionContext& context) {
  const RegressionSettings& settings = context.settings;
  std::vector<PriorVariant> variants;
  const auto add = [&](const char* option, double value) -> PriorVariant& {
    context.alternatives.push_back({option, value});
    return variants.emplace_back(priorOf(problem));
  };
  if (problem.penalizedColumns() == 0) return variants;
  const double penalized = context.localScales;
  for (const double factor : {1.0 / 3, 3.0}) {
    if (const auto expected = settings.expectedSignals) {
      // No more than halfway to all of them.
      const double signals = std::min(factor * *expected, (*expected + penalized) / 2);
      PriorVariant& variant = add("expectedSignals", signals);
      variant.nullOdds = penalized / signals - 1;
      if (OpenPrior(problem.prior).learnt() == nullptr)
        variant.tauScale *= problem.nullOdds / variant.nullOdds;
    } else if (!problem.tauIsFixed) {
      add("tauScale", factor * problem.tauScale).tauScale *= factor;
    }
  }
  if (problem.slabPrecision == 0) return variants;
  for (const double factor : {0.5, 2.0})
    add("slab", factor / std::sqrt(problem.slabPrecision)).slabPrecision /= square(factor);
  return variants;
}

std::optional<PriorAlternative> reweighted(const RegressionPosterior& posterior, int variant) {
  std::vector<double> weights = posterior.draws.series(posterior.layout().logWeights[variant]).all();
  const double shape = smoothWeights(weights);
  const auto count = static_cast<double>(weights.size());
  const double efficiency = 1 / (count * dot(weights, weights));
  // Weights that are nearly level have no tail to speak of.
  if (!(efficiency >= leastEfficiency) || (shape > largestParetoK && efficiency < 0.9)) return std::nullopt;
  return alternativeFrom(posterior, variant, evenPicks(weights, static_cast<int>(count)), efficiency);
}

PriorAlternative refitted(const RegressionPosterior& posterior, int variant) {
  PriorAlternative alternative = alternativeFrom(posterior, variant, {}, 1);
  alternative.refitted = true;
  return alternative;
}

PriorSensitivity sensitivityOf(const Coefficients& coefficients, std::vector<PriorAlternative> alternatives,
                               bool converged) {
  PriorSensitivity found{std::move(alternatives)};
  std::array<bool, 2> blamed{};
  for (int entry = 0; entry < std::ssize(coefficients.name); ++entry) {
    for (const PriorAlternative& alternative : found.alternatives) {
      if (!dependsOn(alternative, coefficients, entry)) continue;
      blamed[alternative.option == "slab" ? 1 : 0] = true;
      if (std::ranges::count(found.dependent, coefficients.name[entry]) == 0)
        found.dependent.push_back(coefficients.name[entry]);
    }
  }
  if (found.alternatives.empty()) {
    found.verdict = phrase("The prior has no setting to vary.");
    return found;
  }
  const Message first = optionNamed(found.alternatives[0].option);
  const Message slab = optionNamed("slab");
  if (found.dependent.empty()) {
    const bool both = found.alternatives[0].option != found.alternatives.back().option;
    found.verdict = phrase("No conclusion depends on {}.", both ? phrase("{} or on {}", first, slab) : first);
  } else {
    found.verdict = phrase("What is found for {} depends on {}, so report it with caution.",
                           listNames(indicesUpTo(static_cast<int>(found.dependent.size())), found.dependent),
                           blamed[0] && blamed[1] ? phrase("{} and on {}", first, slab)
                           : blamed[0]            ? first
                                                  : slab);
  }
  if (!converged) found.verdict = phrase("{} Not every fit converged, so this is rough.", found.verdict);
  return found;
}

// The slope of a posterior mean in a parameter of the prior is its covariance with the slope of the log
// prior.
std::optional<Warning> doubtAboutSlab(const RegressionPosterior& posterior) {
  const RegressionContext& context = posterior.context;
  if (!posterior.layout().slabSlope) return std::nullopt;
  const std::vector<double> slopes = posterior.draws.series(posterior.layout().slabSlope.first).all();
  std::vector<double> sizes(slopes.size());
  for (int entry = 0; entry < posterior.entries(); ++entry) {
    const int place = posterior.placeOf(entry);
    if (place < 0 ||
        std::ranges::count(context.settings.unpenalized, context.names[entry % context.x.columns]) > 0)
      continue;
    const std::vector<double> beta = posterior.draws.series(place).all();
    addScaled(beta, 1, beta, sizes);
  }
  const std::vector<double> sigma = posterior.sigma().all();
  for (std::size_t s = 0; s < sizes.size(); ++s)
    sizes[s] = std::sqrt(sizes[s]) * (posterior.layout().sigma ? context.outcomeScale / sigma[s] : 1);
  const double size = average(sizes);
  const double elasticity = dot(sizes, slopes) / static_cast<double>(sizes.size()) / size - average(slopes);
  if (!(elasticity > 0.25 && size > *context.settings.slab)) return std::nullopt;
  return Warning{"set-by-slab",
                 phrase("The size of the largest effects is set by the `slab` and not by the data: twice the "
                        "slab would make them about {}% larger. Predictions may be overconfident. Set the "
                        "`slab` to {}, and check the calibration slope on held-out rows.",
                        std::round(10 * (std::exp2(elasticity) - 1)) * 10, "learn")};
}

}  // namespace farrier
