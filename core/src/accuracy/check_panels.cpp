#include "accuracy/check_panels.hpp"

#include <algorithm>

#include "numerics/quantiles.hpp"
#include "numerics/slices.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

/// One row under one draw.
struct Expectation {
  /// What rows are grouped by: the mean, per trial. Among classes, the chance of the likeliest.
  double predicted;
  /// Of y. Among classes, the likeliest.
  double centre;
  /// The noise: sigma, or the sd of a Poisson or binomial count.
  double spread;
  int classes;
};

/// What one outcome adds to the bin of its prediction.
struct Measure {
  const char* counted;
  double (*of)(double y, const Expectation& row);
  const char* advice;
};

constexpr const char* curvedAdvice = "an effect may be curved, or an interaction missing";
constexpr Measure above{"Rows above their prediction",
                        [](double y, const Expectation& row) { return y > row.centre ? 1.0 : 0; },
                        curvedAdvice};
constexpr Measure distant{
    "Rows far from their prediction",
    [](double y, const Expectation& row) { return std::abs(y - row.centre) > 1.5 * row.spread ? 1.0 : 0; },
    "the noise is not of the size that this `family` gives it"};
constexpr Measure successes{"Events", [](double y, const Expectation& /*row*/) { return y; }, curvedAdvice};
constexpr const char* gradeAdvice =
    "effects may differ from grade to grade, as the `family` multinomial allows";
constexpr Measure lowest{"Rows in the lowest class",
                         [](double y, const Expectation& /*row*/) { return y == 0 ? 1.0 : 0; }, gradeAdvice};
constexpr Measure highest{"Rows in the highest class",
                          [](double y, const Expectation& row) { return y + 1 == row.classes ? 1.0 : 0; },
                          gradeAdvice};
constexpr Measure likeliest{"Rows in their likeliest class",
                            [](double y, const Expectation& row) { return y == row.centre ? 1.0 : 0; },
                            curvedAdvice};

/// The panels of one kind of outcome: some measures by prediction, and a histogram unless it has no name.
struct Suite {
  const char* predicted;
  std::vector<Measure> measures;
  const char* histogram = nullptr;
  const char* advice = curvedAdvice;
};

Suite suiteFor(const CheckedRows& rows) {
  switch (rows.family.traits.kind) {
    case OutcomeKind::measurement:
      return {"Predicted value",
              {above, distant},
              "Residual over sigma",
              "the noise has another shape, so transform the outcome or change the `family`"};
    case OutcomeKind::count:
      return {"Predicted count",
              {above, distant},
              "Count",
              "the counts are not spread as this `family` spreads them"};
    case OutcomeKind::grade:
      return {"Predicted class", {lowest, highest}, "Class"};
    case OutcomeKind::category:
      return {"Chance of that class", {likeliest}, "Class"};
    default:
      return {"Predicted risk",
              rows.outcome.trials.empty() ? std::vector{successes} : std::vector{successes, distant}};
  }
}

std::vector<double> etaOfRow(const CheckedRows& rows, int row, int draw) {
  std::vector<double> eta;
  for (int place = row; place < rows.eta.rows; place += rows.outcome.rows())
    eta.push_back(rows.eta(place, draw));
  return eta;
}

Expectation expectationOf(const CheckedRows& rows, Values eta, const Noise& noise) {
  const OutcomeKind kind = rows.family.traits.kind;
  const double mean = rows.family.mean(eta, noise.own);
  Expectation row{mean, mean * noise.trials, noise.sigma, rows.outcome.classes};
  if (kind == OutcomeKind::count) row.spread = std::sqrt(mean);
  if (kind == OutcomeKind::successes) row.spread = std::sqrt(row.centre * (1 - mean));
  if (kind == OutcomeKind::category)
    row.predicted = std::ranges::max(rows.family.probabilities(eta, noise.own));
  return row;
}

std::vector<double> predictionCuts(const CheckedRows& rows) {
  std::vector<double> predicted;
  for (int s = 0; s < rows.eta.columns; s += 20) {
    const Noise noise = rows.noise.at(s);
    for (int i = 0; i < rows.outcome.rows(); ++i)
      predicted.push_back(expectationOf(rows, etaOfRow(rows, i, s), noise).predicted);
  }
  return equalCuts(std::move(predicted), 5);
}

std::vector<double> histogramCuts(const CheckedRows& rows) {
  if (rows.family.traits.hasSigma) return {-3, -2, -1, 0, 1, 2, 3};
  std::vector<double> cuts;
  for (int k = 0; k + 1 < rows.outcome.classes; ++k) cuts.push_back(k);
  if (rows.family.traits.hasClasses) return cuts;
  std::vector<double> counts = rows.outcome.y;
  std::sort(counts.begin(), counts.end());
  cuts = {0};
  for (const double share : {0.05, 0.25, 0.5, 0.75, 0.9, 0.98}) {
    if (const double cut = std::floor(quantileOfSorted(counts, share)); cut > cuts.back())
      cuts.push_back(cut);
  }
  return cuts;
}

Labels wholeLabels(Values cuts, bool endsAtOne) {
  Labels labels;
  double first = 0;
  for (const double cut : cuts) {
    labels.push_back(first == cut ? show(cut) : show(first) + " to " + show(cut));
    first = cut + 1;
  }
  labels.push_back(show(first) + (endsAtOne ? "" : " or more"));
  return labels;
}

/// With two digits for the gap between neighbours, however far they are from 0.
Labels rangeLabels(Values cuts) {
  if (cuts.empty()) return {"any"};
  const double width = cuts.size() > 1 ? cuts[1] - cuts[0] : std::max(std::abs(cuts[0]), 1e-3);
  const double unit = std::pow(10, std::floor(std::log10(width)) - 1);
  const auto shown = [&](double cut) { return show(std::round(cut / unit) * unit); };
  Labels labels{"up to " + shown(cuts[0])};
  for (std::size_t k = 1; k < cuts.size(); ++k)
    labels.push_back(shown(cuts[k - 1]) + " to " + shown(cuts[k]));
  labels.push_back("over " + shown(cuts.back()));
  return labels;
}

}  // namespace

BinCounts::BinCounts(const char* counted, const char* by, Labels labels, const char* advice, int draws)
    : panel{counted, by, std::move(labels)},
      advice(advice),
      observed(Matrix::zeros(draws, static_cast<int>(panel.label.size()))),
      simulated(observed) {}

std::vector<double> equalCuts(std::vector<double> values, int groups) {
  std::sort(values.begin(), values.end());
  std::vector<double> cuts;
  for (int k = 1; k < groups && !values.empty(); ++k) {
    const double cut = quantileOfSorted(values, static_cast<double>(k) / groups);
    if (cut < values.back() && (cuts.empty() || cut > cuts.back())) cuts.push_back(cut);
  }
  return cuts;
}

int binOf(Values cuts, double value) {
  return static_cast<int>(std::ranges::lower_bound(cuts, value) - cuts.begin());
}

std::vector<BinCounts> talliesOf(const CheckedRows& rows, Random& random) {
  const FamilyTraits& traits = rows.family.traits;
  const Suite suite = suiteFor(rows);
  const int draws = rows.eta.columns;
  const std::vector<double> groups = predictionCuts(rows);
  const std::vector<double> bars = histogramCuts(rows);
  std::vector<BinCounts> tallies;
  for (const Measure& measure : suite.measures)
    tallies.emplace_back(measure.counted, suite.predicted, rangeLabels(groups), measure.advice, draws);
  if (suite.histogram != nullptr) {
    tallies.emplace_back("Rows", suite.histogram,
                         traits.hasSigma ? rangeLabels(bars) : wholeLabels(bars, traits.hasClasses),
                         suite.advice, draws);
  }
  for (int s = 0; s < draws; ++s) {
    Noise noise = rows.noise.at(s);
    for (int i = 0; i < rows.outcome.rows(); ++i) {
      noise.trials = rows.outcome.trialsAt(i);
      const std::vector<double> eta = etaOfRow(rows, i, s);
      const Expectation row = expectationOf(rows, eta, noise);
      const int group = binOf(groups, row.predicted);
      const auto count = [&](double y, Matrix BinCounts::* counts) {
        for (std::size_t k = 0; k < suite.measures.size(); ++k)
          (tallies[k].*counts)(s, group) += suite.measures[k].of(y, row);
        if (suite.histogram != nullptr)
          ++(tallies.back().*counts)(s, binOf(bars, traits.hasSigma ? (y - row.centre) / row.spread : y));
      };
      count(rows.outcome.y[i], &BinCounts::observed);
      count(rows.family.draw(eta, noise, random), &BinCounts::simulated);
    }
  }
  return tallies;
}

}  // namespace farrier
