#include "farrier/predictive_check.hpp"

#include <algorithm>
#include <cctype>

#include "accuracy/check_panels.hpp"
#include "jobs/watch.hpp"
#include "model/columns.hpp"
#include "model/kernel_basis.hpp"
#include "model/linear_draws.hpp"
#include "numerics/moments.hpp"
#include "numerics/ordering.hpp"
#include "numerics/quantiles.hpp"
#include "numerics/slices.hpp"
#include "numerics/special.hpp"
#include "support/checks.hpp"
#include "support/wording.hpp"

namespace farrier {
namespace {

/// More would find faults too slight to matter.
constexpr double mostCheckedRows = 2000;
/// At most, for a true model, over all the bins.
constexpr double falseAlarmRate = 0.005;

CheckedRows rowsToCheck(const PredictiveCheckOptions& options) {
  const Model& model = options.model;
  checkModel(model);
  if (!model.linear || !model.linear->draws)
    refuse("model", "a regression with draws", "a " + model.kind + " model");
  const Matrix x = inputsOf(model, options.x, options.names);
  const Outcome all =
      checkedOutcome({model.linear->family, options.y, options.offset, options.weights, options.trials,
                      options.status, options.strata, options.cluster, options.ties, options.start},
                     x.rows);
  const int classes = model.linear->classes.value_or(0);
  if (all.classes != classes)
    refuse("y", "in the model's " + show(classes) + " classes", show(all.classes), "invalid-data");
  if (model.linear->hasOffset.value_or(false) && !options.offset)
    refuse("offset", "given, as it was to the fit", "nothing");

  const std::vector<int> picked =
      evenPicks(options.weights.value_or(std::vector<double>(x.rows, 1)),
                static_cast<int>(std::clamp(all.totalWeight(), 1.0, mostCheckedRows)));
  Outcome outcome = selectRows(all, picked);
  outcome.weights.clear();
  PredictOptions rows{.model = model, .x = selectRows(x, picked)};
  if (options.offset) rows.offset = outcome.offset;
  if (options.cluster) rows.cluster = selectEntries(*options.cluster, picked);
  for (const ClusterTerm& term : options.groupings) {
    requireOnePerRow("groupings", term.labels.size(), x.rows);
    rows.groupings.push_back({selectEntries(term.labels, picked)});
  }
  const LinearDraws draws(model, rows, rows.x, true);
  Matrix eta = draws.etaByDraw(model.kernel ? kernelColumns(*model.kernel, rows.x) : rows.x);
  requireData("x", eta);
  return {definitionOf(all.family), std::move(outcome), std::move(eta), draws.noise(), std::move(rows.x)};
}

/// Adds a bin's numbers to its panel. Returns how many sds the data lie from the simulations, on the scale of
/// square roots, where counts are nearly normal. A rare count hardly varies, so its variance has a floor.
double summarizeBin(BinCounts& tally, int bin) {
  const Values observed = columnOf(tally.observed, bin);
  const Values simulated = columnOf(tally.simulated, bin);
  CheckPanel& panel = tally.panel;
  panel.observed.push_back(average(observed));
  panel.expected.push_back(average(simulated));
  std::vector<double> gaps, aligned;
  for (std::size_t s = 0; s < observed.size(); ++s) {
    gaps.push_back(std::sqrt(observed[s] + 0.375) - std::sqrt(simulated[s] + 0.375));
    aligned.push_back(std::max(simulated[s] - observed[s] + panel.observed.back(), 0.0));
  }
  std::sort(aligned.begin(), aligned.end());
  panel.lower.push_back(quantileOfSorted(aligned, 0.025));
  panel.upper.push_back(quantileOfSorted(aligned, 0.975));
  return std::abs(average(gaps)) / std::sqrt(sampleVariance(gaps) + 0.25 / (1 + panel.expected.back()));
}

std::string midSentence(std::string words) {
  words[0] = static_cast<char>(std::tolower(words[0]));
  return words;
}

Message poorFit(const BinCounts& tally, int bin) {
  const CheckPanel& panel = tally.panel;
  return phrase("The model fits poorly: it expects {} {} ({}: {}) where the data have {}; {}.",
                std::round(panel.expected[bin]), midSentence(panel.counted), midSentence(panel.by),
                panel.label[bin], std::round(panel.observed[bin]), phrase(tally.advice));
}

}  // namespace

PredictiveCheck predictiveCheck(const PredictiveCheckOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  const CheckedRows rows = rowsToCheck(options);
  Random random(options.seed);
  std::vector<BinCounts> tallies = rows.family.traits.kind == OutcomeKind::time
                                       ? std::vector{tallyOfEvents(rows, random)}
                                       : talliesOf(rows, random);
  std::vector<double> surprises(tallies.size());
  std::vector<int> worstBins(tallies.size());
  int bins = 0;
  for (std::size_t k = 0; k < tallies.size(); ++k) {
    for (int bin = 0; bin < tallies[k].observed.columns; ++bin, ++bins) {
      const double surprise = summarizeBin(tallies[k], bin);
      if (surprise > surprises[k]) worstBins[k] = bin;
      surprises[k] = std::max(surprises[k], surprise);
    }
  }
  const std::vector<int> order = largestFirst(surprises, static_cast<int>(tallies.size()));
  PredictiveCheck check{.rows = rows.outcome.rows(),
                        .fits = 2 * bins * normalCdf(-surprises[order[0]]) > falseAlarmRate};
  check.verdict = check.fits ? phrase("Data simulated from the model look like the real data.")
                             : poorFit(tallies[order[0]], worstBins[order[0]]);
  check.curved = curvedColumns(options.model, rows);
  if (!check.curved.empty()) {
    const Message curved = phrase(
        "A straight line does not describe the effect of {}. Give it a curve with `smooth`, or try `log`.",
        listed(check.curved));
    check.verdict = check.fits ? curved : phrase("{} {}", curved, check.verdict);
    check.fits = false;
  }
  for (const int k : order) check.panels.push_back(std::move(tallies[k].panel));
  return check;
}

}  // namespace farrier
