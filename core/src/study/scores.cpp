#include "farrier/study.hpp"
#include "numerics/moments.hpp"
#include "numerics/quantiles.hpp"
#include "numerics/random.hpp"
#include "numerics/slices.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

using Scores = std::span<const double>;

StudyEstimate meanOf(Scores values) {
  StudyEstimate mean{average(values)};
  if (values.size() > 1) mean.se = std::sqrt(sampleVariance(values) / static_cast<double>(values.size()));
  return mean;
}

/// The share of values below the true median is binomial. The quantiles at the ends of its 95% range bound an
/// interval for the median whatever the distribution, and its width gives the standard error.
StudyEstimate medianWithError(Scores sorted) {
  constexpr double z = 1.96;
  const double reach = z / (2 * std::sqrt(sorted.size()));
  StudyEstimate median{quantileOfSorted(sorted, 0.5)};
  if (sorted.size() > 1)
    median.se = (quantileOfSorted(sorted, 0.5 + reach) - quantileOfSorted(sorted, 0.5 - reach)) / (2 * z);
  return median;
}

ScoreSummary summarize(Scores values) {
  std::vector<double> sorted(values.begin(), values.end());
  std::ranges::sort(sorted);
  return {meanOf(values), medianWithError(sorted), quantileOfSorted(sorted, 0.25),
          quantileOfSorted(sorted, 0.75)};
}

ScoreComparison compare(Scores score, Scores baseline) {
  const auto meanOver = [&](auto statistic) -> std::optional<StudyEstimate> {
    std::vector<double> values(score.size());
    std::ranges::transform(score, baseline, values.begin(), statistic);
    const StudyEstimate mean = meanOf(values);
    if (!std::isfinite(mean.estimate + mean.se.value_or(0))) return std::nullopt;
    return mean;
  };
  // The delta method: to first order, the ratio of means is the mean of these terms.
  const double scale = average(baseline);
  const double ratio = average(score) / scale;
  return {meanOver([&](double a, double b) { return ratio + (a - ratio * b) / scale; }),
          meanOver([](double a, double b) { return a / b; }),
          *meanOver([](double a, double b) { return a < b ? 1.0 : 0.0; })};
}

}  // namespace

StudyPlan planStudy(const StudyOptions& options) {
  requireWithin("dataSets", options.dataSets, 1, 10'000);
  StudyPlan plan{std::vector<Seed>(options.dataSets), {options.dataSets, options.seed, version()}};
  // Counting up from the seed would make neighbouring seeds share all their data sets but one.
  Random random(options.seed);
  for (Seed& seed : plan.seeds) seed = static_cast<Seed>(random() >> 32);
  return plan;
}

ScoreSummaries summarizeScores(const SummarizeScoresOptions& options) {
  const Matrix& scores = options.scores;
  requireData("scores", scores);
  ScoreSummaries summaries;
  for (int column = 0; column < scores.columns; ++column) {
    summaries.scores.push_back(summarize(columnOf(scores, column)));
  }
  for (const auto [score, baseline] : options.pairs) {
    for (const int column : {score, baseline}) requireWithin("pairs", column, 0, scores.columns - 1);
    summaries.pairs.push_back(compare(columnOf(scores, score), columnOf(scores, baseline)));
  }
  return summaries;
}

}  // namespace farrier
