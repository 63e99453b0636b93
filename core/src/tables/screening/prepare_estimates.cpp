#include "farrier/screening.hpp"
#include "jobs/watch.hpp"
#include "numerics/quantiles.hpp"
#include "numerics/scalar.hpp"
#include "support/checks.hpp"
#include "tables/screening/codes.hpp"
#include "tables/screening/errors.hpp"

namespace farrier {
namespace {

using screening::Faults;
using enum EstimateFault;

/// What `fitMeans` takes: the largest standard error over the smallest, and an estimate over its error.
constexpr double widestRatio = 1e12;

const std::vector<double>* errorsByRow(const PrepareEstimatesOptions& options) {
  return options.se ? std::get_if<std::vector<double>>(&*options.se) : nullptr;
}

void checkSources(const PrepareEstimatesOptions& options) {
  const auto fail = [](const Message& message) { throw Error("invalid-option", message); };
  if (options.lower.has_value() != options.upper.has_value()) fail(phrase("Give both `lower` and `upper`."));
  const std::array given{options.se.has_value(), options.lower.has_value(), options.statistic.has_value(),
                         options.p.has_value()};
  if (std::ranges::count(given, true) > 1)
    fail(phrase("Give the errors in one way only: `se`, `lower` with `upper`, `statistic` or `p`."));
  if (options.limitsLevel) {
    if (!options.lower) fail(phrase("`limitsLevel` needs `lower` and `upper`."));
    requireProbability("limitsLevel", *options.limitsLevel);
  }
  requireData("y", options.y);
  const auto requireOnePerRow = [&](const char* option, const std::vector<double>& values) {
    if (values.size() != options.y.size())
      refuse(option, phrase("as long as `y`"), "a list of " + std::to_string(values.size()), "invalid-data");
    requireData(option, values);
  };
  if (const auto* se = errorsByRow(options)) requireOnePerRow("se", *se);
  if (options.lower) requireOnePerRow("lower", *options.lower);
  if (options.upper) requireOnePerRow("upper", *options.upper);
  if (options.statistic) requireOnePerRow("statistic", *options.statistic);
  if (options.p) requireOnePerRow("p", *options.p);
  if (!options.df) return;
  if (std::ranges::count(given, true) == 0)
    fail(phrase("`df` needs the errors, such as `se` or `statistic`."));
  const auto* each = std::get_if<std::vector<double>>(&*options.df);
  if (each && each->size() != options.y.size())
    refuse("df", phrase("as long as `y`"), "a list of " + std::to_string(each->size()), "invalid-data");
  for (const double df : each ? *each : std::vector{std::get<double>(*options.df)})
    require(df >= 0.5, "df", "at least 0.5, or Infinity for z statistics", df);
}

/// Several values that differ are negative. One that is repeated may be a code for "missing".
bool takesBothSigns(std::span<const double> y) {
  const double lowest = std::ranges::min(y);
  return 50 * std::ranges::count_if(y, [&](double value) { return value < 0 && value != lowest; }) >
         std::ssize(y);
}

RatioEvidence ratioEvidence(const std::vector<double>& y, bool hasCode) {
  if (hasCode ? takesBothSigns(y) : std::ranges::min(y) < 0) return RatioEvidence::none;
  // Shares and probabilities never pass 1, and a handful of effects can all be positive by chance.
  if (y.size() < 8 || std::ranges::max(y) <= 1) return RatioEvidence::possible;
  const double median = medianOf(y);
  return median > 2.0 / 3 && median < 1.5 ? RatioEvidence::likely : RatioEvidence::possible;
}

std::vector<double> logsOf(std::span<const double> ratios, Faults& faults) {
  if (takesBothSigns(ratios)) {
    throw Error("invalid-data",
                phrase("Many estimates are negative, so they are not ratios. If they are logs "
                       "already, set `scale` to linear."));
  }
  std::vector<double> logs(ratios.size());
  for (std::size_t i = 0; i < ratios.size(); ++i) {
    if (ratios[i] > 0)
      logs[i] = std::log(ratios[i]);
    else
      faults.add(i, ratioNotPositive);
  }
  return logs;
}

/// Errors that the fit can take together all stay. Otherwise those near the median do.
void findExtremeErrors(std::span<const double> se, Faults& faults) {
  double smallest = infinity;
  double largest = 0;
  for (std::size_t i = 0; i < se.size(); ++i) {
    if (!(se[i] > 0 && se[i] < infinity)) faults.add(i, noError);
    if (faults.has(i)) continue;
    smallest = std::min(smallest, se[i]);
    largest = std::max(largest, se[i]);
  }
  if (largest <= widestRatio * smallest) return;
  // The mean of the middle two could be far from both.
  std::vector<double> sound = faults.sound(se);
  if (sound.size() % 2 == 0) sound.push_back(largest);
  const double typical = medianOf(std::move(sound));
  const double reach = std::sqrt(widestRatio);
  for (std::size_t i = 0; i < se.size(); ++i) {
    if (se[i] * reach < typical) faults.add(i, errorTooSmall);
    if (se[i] > typical * reach) faults.add(i, errorTooLarge);
  }
}

}  // namespace

PreparedEstimates prepareEstimates(const PrepareEstimatesOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  checkSources(options);
  PreparedEstimates prepared{.center = options.center.value_or(0),
                             .codes = screening::suspectedCodes(options.y)};
  prepared.ratios = ratioEvidence(options.y, !prepared.codes.empty());
  Faults faults(options.y.size());
  if (options.scale == EstimateScale::ratio) {
    const double center = options.center.value_or(1);
    require(center > 0 && center < infinity, "center", "a ratio above 0, such as 1 for no effect", center);
    prepared.center = std::log(center);
    prepared.y = logsOf(options.y, faults);
  }
  const std::vector<double>& y = prepared.y ? *prepared.y : options.y;
  prepared.se = screening::impliedErrors(options, y, prepared.center, faults, prepared.warnings);

  if (const auto* se = prepared.se ? &*prepared.se : errorsByRow(options)) {
    findExtremeErrors(*se, faults);
    for (std::size_t i = 0; i < y.size(); ++i) {
      if (std::abs(y[i] - prepared.center) > widestRatio * (*se)[i]) faults.add(i, tooFar);
    }
  }
  prepared.unusable = faults.list();
  return prepared;
}

}  // namespace farrier
