#include "tables/screening/errors.hpp"

#include <map>

#include "jobs/watch.hpp"
#include "numerics/quantiles.hpp"
#include "numerics/scalar.hpp"
#include "numerics/special.hpp"
#include "support/checks.hpp"
#include "tables/screening/student.hpp"

namespace farrier::screening {
namespace {

using enum EstimateFault;

double entryOf(const std::variant<double, std::vector<double>>& values, std::size_t row) {
  const double* common = std::get_if<double>(&values);
  return common ? *common : std::get<std::vector<double>>(values)[row];
}

double dfAt(const PrepareEstimatesOptions& options, std::size_t row) {
  return options.df ? entryOf(*options.df, row) : infinity;
}

/// The interval is taken for y ± t se, on the fit's scale.
std::vector<double> fromLimits(const PrepareEstimatesOptions& options, std::span<const double> lowers,
                               std::span<const double> uppers, std::span<const double> y, Faults& faults,
                               std::vector<Warning>& warnings) {
  const bool ratios = options.scale == EstimateScale::ratio;
  std::map<double, double> reachByDf;
  std::vector<double> se(y.size());
  std::vector<double> offCenter;
  for (std::size_t i = 0; i < y.size(); ++i) {
    if (ratios && std::min(lowers[i], uppers[i]) <= 0) faults.add(i, limitNotPositive);
    if (lowers[i] >= uppers[i]) faults.add(i, limitsOutOfOrder);
    if (options.y[i] < lowers[i] || options.y[i] > uppers[i]) faults.add(i, outsideLimits);
    if (faults.has(i)) continue;
    const double lower = ratios ? std::log(lowers[i]) : lowers[i];
    const double upper = ratios ? std::log(uppers[i]) : uppers[i];
    const auto [reach, isNew] = reachByDf.emplace(dfAt(options, i), 0);
    if (isNew) reach->second = tOfPValue(1 - options.limitsLevel.value_or(0.95), reach->first);
    se[i] = (upper - lower) / (2 * reach->second);
    offCenter.push_back((upper + lower - 2 * y[i]) / (upper - lower));
  }
  // Rounding moves an estimate either way, and the wrong scale moves them all one way.
  if (offCenter.size() >= 3 && std::abs(medianOf(std::move(offCenter))) > 0.15) {
    warnings.push_back(
        {"lopsided-limits",
         phrase("The estimates are not midway between `lower` and `upper`, so the standard errors "
                "taken from those are doubtful. Check the columns, and check `scale`: the limits "
                "of a ratio are even only about its log.")});
  }
  return se;
}

std::vector<double> fromStatistics(std::span<const double> statistics, std::span<const double> y,
                                   std::vector<Warning>& warnings) {
  std::vector<double> se(y.size());
  for (std::size_t i = 0; i < y.size(); ++i) se[i] = std::abs(y[i] / statistics[i]);
  const auto isNegative = [](double value) { return value < 0; };
  if (std::ranges::count_if(y, isNegative) >= 3 && std::ranges::none_of(statistics, isNegative)) {
    warnings.push_back(
        {"unsigned-statistic",
         phrase("No value of `statistic` is negative, even where the effect is. It may be the "
                "size of t or z. If it is a chi-squared or an F, the errors are wrong: use `p`.")});
  }
  return se;
}

/// The error under which a normal estimate has that p-value, whatever test gave it.
std::vector<double> fromPValues(std::span<const double> p, std::span<const double> y, Faults& faults) {
  const auto isImpossible = [](double value) { return value < 0 || value > 1; };
  // Logs of p-values that happen to lie between 0 and 1 would pass for p-values.
  const auto aboveOne = std::ranges::count_if(p, [](double value) { return value > 1; });
  if (aboveOne >= 2 && 20 * aboveOne > std::ssize(p)) {
    refuse("p", "p-values, and not their logs or percentages", std::to_string(aboveOne) + " values above 1",
           "invalid-data");
  }
  std::vector<double> se(y.size());
  for (std::size_t i = 0; i < y.size(); ++i) {
    if (isImpossible(p[i]))
      faults.add(i, pOutOfRange);
    else if (p[i] / 2 > 0 && p[i] < 1)
      se[i] = std::abs(y[i] / normalQuantile(p[i] / 2));
  }
  return se;
}

}  // namespace

std::optional<std::vector<double>> impliedErrors(const PrepareEstimatesOptions& options,
                                                 std::span<const double> y, double center, Faults& faults,
                                                 std::vector<Warning>& warnings) {
  if (options.p) return fromPValues(*options.p, y, faults);
  std::optional<std::vector<double>> se;
  if (options.lower) se = fromLimits(options, *options.lower, *options.upper, y, faults, warnings);
  if (options.statistic) se = fromStatistics(*options.statistic, y, warnings);
  if (!options.df) return se;
  if (!se) se.emplace(y.size());
  for (std::size_t i = 0; i < y.size(); ++i) {
    checkpointAt(i);
    double& error = (*se)[i];
    if (options.se) error = entryOf(*options.se, i);
    if (error > 0 && std::isfinite(error)) error *= tOverZ((y[i] - center) / error, dfAt(options, i));
  }
  return se;
}

}  // namespace farrier::screening
