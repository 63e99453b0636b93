#pragma once

#include "data/columns.hpp"
#include "families/calibration.hpp"
#include "families/concordance.hpp"
#include "families/definition.hpp"
#include "families/left_out_risks.hpp"
#include "families/partial_likelihood.hpp"
#include "families/proportionality.hpp"
#include "numerics/ordering.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/sparse.hpp"
#include "numerics/vectors.hpp"
#include "support/checks.hpp"

namespace farrier {

/// Proportional hazards, by the partial likelihood, in which an intercept would cancel.
class CoxFamily final : public FamilyDefinition {
 public:
  CoxFamily()
      : FamilyDefinition({.kind = OutcomeKind::time,
                          .hasIntercept = false,
                          .coupled = true,
                          .options = {"offset", "cluster", "status", "strata", "start", "competing", "ties",
                                      "times", "followUp"}}) {}

  void check(Outcome& outcome) const override {
    if (outcome.status.empty())
      refuse("status", "given under the cox family, to tell events from censored times", "nothing");
    requireEach("y", outcome.y, "a time, which is at least 0", [](double time) { return time >= 0; });
    requireEach("status", outcome.status, "1 for an event or 0 for a censored time",
                [](double status) { return status == 0 || status == 1; });
    for (int i = 0; i < outcome.rows(); ++i) {
      if (outcome.weight(i) * outcome.status[i] > 0) return;
    }
    refuse("status", "an event in some row", "no events", "invalid-data");
  }

  std::unique_ptr<Likelihood> likelihood(const Outcome& outcome) const override {
    return std::make_unique<PartialLikelihood>(outcome);
  }

  NullFit nullFit(const Outcome& /*outcome*/) const override { return {}; }

  double mean(Values eta, Values /*own*/) const override { return std::exp(eta[0]); }

  /// Under a baseline hazard of 1, and before any censoring.
  double draw(Values eta, const Noise& /*noise*/, Random& random) const override {
    return random.exponential() * std::exp(-eta[0]);
  }

  int kindOfRow(const Outcome& outcome, int row) const override {
    return static_cast<int>(outcome.status[row]);
  }
  int firstNeededKind(const Outcome& /*outcome*/) const override { return 1; }

  LogDensities logDensities(const Outcome& outcome) const override {
    return [&outcome, sets = RiskSets(outcome)](Values eta, const Noise& /*noise*/) {
      return partsInPartialLikelihood(outcome, sets, eta);
    };
  }

  /// The held-out hazards of all folds share one partial likelihood, with Breslow's rule for ties.
  Scored score(const HeldOut& heldOut) const override {
    const Outcome& outcome = heldOut.outcome;
    const RiskSets sets(outcome);
    std::vector<double> losses(outcome.rows());
    double atRisk = 0;
    for (const Moment& moment : sets.moments) {
      if (moment.isLatest) atRisk = 0;
      for (const int row : sets.rowsOf(moment)) atRisk += outcome.weight(row) * heldOut.mean[row];
      for (const int row : sets.enteringAt(moment)) atRisk -= outcome.weight(row) * heldOut.mean[row];
      for (const int row : sets.rowsOf(moment)) {
        if (outcome.weight(row) * outcome.status[row] > 0)
          losses[row] = -std::log(std::clamp(heldOut.mean[row] / atRisk, 1e-100, 1e100));
      }
    }
    const Linearized loss = meanLoss(losses, outcome.weights);
    const Score perRow = toScore(loss);
    const Score ordered = concordance(outcome, heldOut.mean);
    ClassScores scores{perRow, ordered, ordered, Score{2 * perRow.estimate, 2 * perRow.se}};
    scores.calibrationSlope = calibrationSlope(heldOut, Family::cox, logOfChance);
    return {scores, loss};
  }

  /// Tests the columns of largest effect. Together they would raise a false alarm in one fit of a thousand.
  std::vector<Warning> doubts(const FittedRows& fitted) const override {
    constexpr int mostTested = 100;
    std::vector<double> sizes;
    for (int j = 0; j < fitted.x.columns; ++j)
      sizes.push_back(square(fitted.coefficients[j]) * dot(columnOf(fitted.x, j), columnOf(fitted.x, j)));
    const std::vector<int> tested = largestFirst(sizes, mostTested);
    const RiskSets sets(fitted.outcome);
    std::vector<int> culprits;
    for (const int j : tested) {
      const double z = trendInEffect(fitted.outcome, sets, fitted.eta, denseColumn(fitted.x, j));
      if (2 * normalCdf(-std::abs(z)) * static_cast<double>(tested.size()) < 1e-3) culprits.push_back(j);
    }
    if (culprits.empty()) return {};
    return {{"not-proportional",
             phrase("The effect of {} changes over time, so the hazards are not proportional and one ratio "
                    "is only an average. Consider making groups of it the `strata`.",
                    listNames(culprits, fitted.names))}};
  }
};

}  // namespace farrier
