#pragma once

#include <array>

#include "data/columns.hpp"
#include "families/bernoulli.hpp"
#include "families/calibration.hpp"
#include "families/definition.hpp"
#include "numerics/moments.hpp"
#include "numerics/polya_gamma.hpp"
#include "numerics/slices.hpp"
#include "numerics/sparse.hpp"
#include "numerics/special.hpp"
#include "support/checks.hpp"

namespace farrier {

class BinomialLikelihood final : public RowLikelihood<BinomialLikelihood> {
 public:
  explicit BinomialLikelihood(const Outcome& outcome) : RowLikelihood(outcome) {
    for (int i = 0; i < std::ssize(outcome.trials); ++i) {
      for (const double count : {outcome.y[i], outcome.trials[i] - outcome.y[i]}) {
        if (count > 0) perfectFit_ += outcome.weight(i) * count * std::log(count / outcome.trials[i]);
      }
    }
  }

  auto termsGiven(Values /*own*/) const {
    return [this](int i, double eta) { return logisticTerms(eta, outcome.y[i], outcome.trialsAt(i)); };
  }

  double remainder(Values /*own*/) const override { return -perfectFit_; }

 private:
  double perfectFit_ = 0;
};

class LogisticFamily final : public FamilyDefinition {
 public:
  LogisticFamily()
      : FamilyDefinition({.kind = OutcomeKind::successes,
                          .separable = true,
                          .gaussianGiven = GaussianGiven::polyaGamma,
                          .options = {"offset", "cluster", "trials"}}) {}

  void check(Outcome& outcome) const override {
    if (outcome.trials.empty()) {
      requireEach("y", outcome.y, "0 or 1 under the logistic family",
                  [](double y) { return y == 0 || y == 1; });
      requireVaried(outcome.y);
    }
    requireEach("trials", outcome.trials, "a whole number from 1",
                [](double trials) { return isCount(trials) && trials > 0; });
    for (int i = 0; i < std::ssize(outcome.trials); ++i) {
      if (isCount(outcome.y[i]) && outcome.y[i] <= outcome.trials[i]) continue;
      refuseEntry("y", i, phrase("a whole number from 0 to its {} `trials`", outcome.trials[i]),
                  outcome.y[i]);
    }
    const auto [failures, successes] = totals(outcome);
    if (failures == 0 || successes == 0)
      refuse("y", "both successes and failures", successes == 0 ? "no success" : "no failure",
             "invalid-data");
  }

  std::unique_ptr<Likelihood> likelihood(const Outcome& outcome) const override {
    if (outcome.trials.empty()) return std::make_unique<BernoulliLikelihood>(outcome, outcome.y);
    return std::make_unique<BinomialLikelihood>(outcome);
  }

  NullFit nullFit(const Outcome& outcome) const override {
    const auto [failures, successes] = totals(outcome);
    const double offset = outcome.offset.empty() ? 0 : average(outcome.offset, outcome.weights);
    return {{std::log(std::max(successes, 1e-3) / std::max(failures, 1e-3)) - offset}};
  }

  /// As at even odds, whatever the share of successes (Piironen and Vehtari 2017).
  double information(const Outcome& outcome) const override {
    const auto [failures, successes] = totals(outcome);
    return (failures + successes) / 4;
  }

  /// Given omega ~ PG(1, eta), (y - 1/2) / omega is normal about eta with precision omega.
  LatentRow drawLatent(const Outcome& outcome, int row, double eta, double /*error*/,
                       Random& random) const override {
    const double omega = drawPolyaGamma(random, eta);
    return {omega, (outcome.y[row] - 0.5) / omega};
  }

  double mean(Values eta, Values /*own*/) const override { return logistic(eta[0]); }

  /// A trial succeeds if its uniform is below the chance. The middle uniform, which is beta, settles half of
  /// them at once.
  double draw(Values eta, const Noise& noise, Random& random) const override {
    double successes = 0;
    double chance = logistic(eta[0]);
    double trials = noise.trials;
    while (trials > 16) {
      const double rank = std::ceil(trials / 2);
      const double middle = logistic(random.logGamma(rank) - random.logGamma(trials + 1 - rank));
      const bool below = middle < chance;
      successes += below ? rank : 0;
      trials = below ? trials - rank : rank - 1;
      chance = below ? (chance - middle) / (1 - middle) : chance / middle;
    }
    for (int trial = 0; trial < trials; ++trial) successes += random.uniform() < chance ? 1 : 0;
    return successes;
  }

  double logDensity(double y, Values eta, const Noise& noise) const override {
    return -y * softplus(-eta[0]) - (noise.trials - y) * softplus(eta[0]);
  }
  double logConstant(double y, const Noise& noise) const override {
    return -logBeta(y + 1, noise.trials - y + 1) - std::log(noise.trials + 1);
  }

  /// Among trials, the kind is whether there was any success.
  int kindOfRow(const Outcome& outcome, int row) const override { return outcome.y[row] > 0 ? 1 : 0; }
  int firstNeededKind(const Outcome& outcome) const override { return outcome.trials.empty() ? 0 : 1; }

  /// Each row is scored as its failures and its successes.
  Scored score(const HeldOut& heldOut) const override {
    const Outcome& outcome = heldOut.outcome;
    std::vector<double> labels, chances, weights, squares;
    for (int i = 0; i < outcome.rows(); ++i) {
      for (const int label : {0, 1}) {
        labels.push_back(label);
        chances.push_back(heldOut.mean[i]);
        squares.push_back(square(label - heldOut.mean[i]));
        weights.push_back(outcome.weight(i) *
                          (label == 1 ? outcome.y[i] : outcome.trialsAt(i) - outcome.y[i]));
      }
    }
    const Linearized loss = logLoss(labels, chances, weights);
    const auto logOdds = [](double chance) { return logOfChance(chance) - logOfChance(1 - chance); };
    return {ClassScores{.logLoss = toScore(loss),
                        .auc = heldOut.rankNothing ? Score{0.5, 0} : areaUnderCurve(labels, chances, weights),
                        .brier = toScore(meanLoss(squares, weights)),
                        .calibrationSlope = calibrationSlope(heldOut, Family::logistic, logOdds)},
            loss};
  }

  std::vector<Warning> doubts(const FittedRows& fitted) const override {
    std::vector<int> culprits;
    for (int j = 0; j < fitted.x.columns; ++j) {
      if (separates(denseColumn(fitted.x, j), fitted.outcome)) culprits.push_back(j);
    }
    // With as many parameters as rows, any two classes can be separated, so that is no news.
    const bool isNews = fitted.x.columns < fitted.x.rows && fitted.outcome.groupings.empty();
    if (culprits.empty() && !(isNews && separates(fitted.eta, fitted.outcome))) return {};
    return {
        {"separation",
         phrase("The two classes are perfectly separated by {}, so only the prior limits the size of the "
                "effect. Trust its sign and not its size, and check that no column gives the outcome away.",
                culprits.empty() ? "a combination of the columns" : listNames(culprits, fitted.names))}};
  }

 private:
  static std::array<double, 2> totals(const Outcome& outcome) {
    std::array<double, 2> sums{};
    for (int i = 0; i < outcome.rows(); ++i) {
      sums[0] += outcome.weight(i) * (outcome.trialsAt(i) - outcome.y[i]);
      sums[1] += outcome.weight(i) * outcome.y[i];
    }
    return sums;
  }

  static bool separates(Values score, const Outcome& outcome) {
    std::array lowest{infinity, infinity};
    std::array highest{-infinity, -infinity};
    for (int i = 0; i < outcome.rows(); ++i) {
      for (const int label : {0, 1}) {
        if (outcome.y[i] == (label == 1 ? 0 : outcome.trialsAt(i))) continue;
        lowest[label] = std::min(lowest[label], score[i]);
        highest[label] = std::max(highest[label], score[i]);
      }
    }
    return lowest[1] > highest[0] || lowest[0] > highest[1];
  }
};

}  // namespace farrier
