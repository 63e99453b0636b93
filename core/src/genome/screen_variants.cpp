#include "farrier/screen_variants.hpp"

#include <algorithm>

#include "genome/per_variant.hpp"
#include "jobs/watch.hpp"
#include "numerics/quantiles.hpp"
#include "numerics/scalar.hpp"
#include "support/checks.hpp"
#include "support/wording.hpp"

namespace farrier {
namespace {

using genome::forEachVariant;

bool isFrequency(double value) { return value > 0 && value < 1; }

/// The number of people in a study with as many cases as controls that would be as precise.
std::vector<double> sizesFrom(const ScreenVariantsOptions& options, std::vector<std::string>& notes) {
  if (options.n) return forEachVariant("n", *options.n, options.variants, 4);
  if (!options.cases || !options.controls)
    throw Error("invalid-option", phrase("Give `n`, or both `cases` and `controls`."));
  std::vector<double> n = forEachVariant("cases", *options.cases, options.variants, 2);
  const std::vector<double> controls = forEachVariant("controls", *options.controls, options.variants, 2);
  for (std::size_t j = 0; j < n.size(); ++j) n[j] = 4 / (1 / n[j] + 1 / controls[j]);
  notes.push_back(worded("The study's size is the effective one of its cases and controls, at most {}.",
                         show(std::round(std::ranges::max(n)), 9)));
  return n;
}

/// Populations of one continent differ by less than this, besides the panel's own error.
bool isFarFrom(double study, double panel, int people) {
  return std::abs(study - panel) > 0.15 + 4 * std::sqrt(panel * (1 - panel) / (2.0 * people));
}

std::vector<int> oddFrequencies(const ScreenVariantsOptions& options, std::span<const double> study,
                                std::span<const double> panel) {
  std::vector<int> odd;
  int fitOwn = 0;
  int fitOther = 0;
  for (int j = 0; j < options.variants; ++j) {
    if (!isFrequency(study[j])) continue;
    const bool isFar = isFarFrom(study[j], panel[j], options.panelSize);
    const bool otherIsFar = isFarFrom(1 - study[j], panel[j], options.panelSize);
    if (isFar != otherIsFar) ++(isFar ? fitOther : fitOwn);
    if (isFar && (otherIsFar || !options.ofEitherAllele)) odd.push_back(j);
  }
  if (!options.ofEitherAllele && fitOther >= 5 && fitOther > fitOwn / 2) {
    throw Question(
        phrase(
            "For {} variants, the study's frequency is the panel's for the other allele. If the effects are "
            "of that allele too, the score would point the wrong way: name it with `effectAllele`.",
            show(fitOther, 9)),
        {{"Take the effect alleles as they are", "asIs",
          std::vector<std::string>{"other-allele-frequencies"}}});
  }
  return odd;
}

/// What a variant's standard error says: 2 f (1 - f) (n se^2 + effect^2) is the outcome's variance, which is
/// the same for all. So where it comes out larger, n was overstated in that proportion.
struct ImpliedVariance {
  int variant;
  double log;
  /// The error that a frequency from the panel brings.
  double sd;
};

std::vector<ImpliedVariance> impliedVariances(const ScreenVariantsOptions& options, std::span<const double> n,
                                              std::span<const double> effects, std::span<const double> se) {
  std::vector<ImpliedVariance> implied;
  for (int j = 0; j < options.variants; ++j) {
    const bool isOwn = options.frequencies && isFrequency((*options.frequencies)[j]);
    if (!isOwn && !options.panelFrequencies) continue;
    const double f = (isOwn ? *options.frequencies : *options.panelFrequencies)[j];
    const double log = std::log(2 * f * (1 - f) * (n[j] * square(se[j]) + square(effects[j])));
    // A file often gives frequencies to three decimals, and another population's differ by about 0.02.
    const double error = isOwn ? 5e-4 : std::sqrt(f * (1 - f) * (0.5 / options.panelSize + 0.002));
    if (std::isfinite(log)) implied.push_back({j, log, error * std::abs(1 - 2 * f) / (f * (1 - f))});
  }
  return implied;
}

void checkSizes(const std::vector<ImpliedVariance>& implied, ScreenedVariants& screened) {
  constexpr std::size_t fewestToCompare = 20;
  std::vector<double> logs;
  for (const ImpliedVariance& one : implied) {
    if (one.sd < 0.15) logs.push_back(one.log);
  }
  if (logs.size() < fewestToCompare) return;
  std::ranges::sort(logs);
  // Sizes are overstated far more often than understated, so the truth is among the lower values.
  const double usual = quantileOfSorted(logs, 0.2);
  VariantFault tooPrecise{"its standard error is too small for its sample size and frequency"};
  int reduced = 0;
  for (const auto& [j, log, sd] : implied) {
    if (log - usual < -std::log(2.5) - 4 * sd) tooPrecise.variants.push_back(j);
    if (log - usual < std::log(1.3) + 3 * sd) continue;
    screened.n[j] = std::max(screened.n[j] * std::exp(usual - log), 4.0);
    ++reduced;
  }
  screened.faults.push_back(std::move(tooPrecise));
  if (reduced == 0) return;
  screened.notes.push_back(worded(
      "For {} of the variants, the standard error shows a smaller sample than the one stated, and that "
      "size was used.",
      show(reduced, 9)));
}

}  // namespace

ScreenedVariants screenVariants(const ScreenVariantsOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  requireWithin("variants", options.variants, 1, 1e8);
  requireWithin("panelSize", options.panelSize, 2, 2e9);
  for (const auto& [name, list] : {std::pair{"effects", &options.effects},
                                   {"se", &options.se},
                                   {"frequencies", &options.frequencies},
                                   {"panelFrequencies", &options.panelFrequencies}}) {
    if (*list) genome::requireOnePerVariant(name, (*list)->size(), options.variants);
  }
  ScreenedVariants screened;
  screened.n = sizesFrom(options, screened.notes);
  if (options.frequencies && options.panelFrequencies) {
    screened.faults.push_back({"its frequency is far from the panel's",
                               oddFrequencies(options, *options.frequencies, *options.panelFrequencies)});
  }
  if (options.effects && options.se)
    checkSizes(impliedVariances(options, screened.n, *options.effects, *options.se), screened);
  std::erase_if(screened.faults, [](const VariantFault& fault) { return fault.variants.empty(); });
  return screened;
}

}  // namespace farrier
