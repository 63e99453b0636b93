#include "regression/findings/leave_one_out.hpp"

#include "families/classes.hpp"
#include "families/curves.hpp"
#include "jobs/watch.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "regression/findings/importance.hpp"
#include "support/phrase.hpp"

namespace farrier {
namespace {

/// The training rows under each of some draws.
class DrawnRows {
 public:
  DrawnRows(const RegressionPosterior& posterior, std::optional<int> draws)
      : outcome(posterior.context.allRows ? posterior.context.allRows->outcome : posterior.context.outcome),
        posterior_(posterior),
        // The more rows there are, the less one matters, and the fewer draws it takes to leave it out.
        draws_(posterior.spaced(
            draws.value_or(std::max(400, 10000000 / std::max(outcome.rows(), posterior.layout().size))))) {}

  int count() const { return draws_.rows; }

  bool hasImputedCells() const { return posterior_.context.imputed.tables() > 0; }

  /// In the units of y. Imputed cells were drawn given y, so a row that is left out must not have them.
  std::vector<double> eta(int draw, bool asFitted = false) const {
    const RegressionContext& context = posterior_.context;
    const int version = asFitted ? posterior_.tableOf(draw, draws_) : context.imputed.tables();
    std::vector<double> eta = posterior_.linearPredictor([&](int place) { return draws_(draw, place); },
                                                         version, context.allRows.has_value());
    for (double& value : eta) value = context.outcomeCenter + context.outcomeScale * value;
    return eta;
  }

  Noise noise(int draw) const {
    const DrawLayout& layout = posterior_.layout();
    Noise noise{.df = posterior_.context.outcome.noiseDf};
    if (layout.sigma) noise.sigma = posterior_.context.outcomeScale * draws_(draw, layout.sigma.first);
    for (int k = 0; k < layout.own.count; ++k) noise.own.push_back(draws_(draw, layout.own[k]));
    return noise;
  }

  const Outcome& outcome;

 private:
  const RegressionPosterior& posterior_;
  Matrix draws_;
};

/// Fills in `paretoK` and `pointwise`. Returns each row's weights on the draws, row after row.
std::vector<float> weighDraws(const DrawnRows& rows, const FamilyDefinition& family, LeaveOneOut& loo) {
  const std::size_t draws = rows.count();
  const auto densitiesOf = family.logDensities(rows.outcome);
  const auto logDensities = [&](bool asFitted) {
    std::vector<float> table(draws * rows.outcome.rows());
    for (int s = 0; s < rows.count(); ++s) {
      const std::vector<double> logs = densitiesOf(rows.eta(s, asFitted), rows.noise(s));
      for (std::size_t i = 0; i < logs.size(); ++i)
        table[i * draws + s] = static_cast<float>(logs[i] > -1e30 ? logs[i] : -1e30);
    }
    return table;
  };
  std::vector<float> table = logDensities(false);
  const std::vector<float> ofImputed = rows.hasImputedCells() ? logDensities(true) : std::vector<float>();
  const std::vector<float>& asFitted = rows.hasImputedCells() ? ofImputed : table;
  std::vector<double> weights(draws);
  for (int i = 0; i < rows.outcome.rows(); ++i) {
    const std::span ofRow = std::span(table).subspan(i * draws, draws);
    checkpoint();
    for (std::size_t s = 0; s < draws; ++s)
      weights[s] = -std::min(rows.outcome.weight(i), 1.0) * asFitted[i * draws + s];
    loo.paretoK.push_back(smoothWeights(weights));
    double logDensity = -infinity;
    for (std::size_t s = 0; s < draws; ++s) {
      logDensity = logSum(logDensity, std::log(weights[s]) + ofRow[s]);
      ofRow[s] = static_cast<float>(weights[s]);
    }
    loo.pointwise.push_back(logDensity);
  }
  return table;
}

/// Hazards are taken at the mean of eta, as they are in folds.
void predictLeftOut(const DrawnRows& rows, const FamilyDefinition& family, const std::vector<float>& weights,
                    LeaveOneOut& loo) {
  const Outcome& outcome = rows.outcome;
  const bool isHazard = family.traits.kind == OutcomeKind::time;
  loo.predictions.resize(outcome.rows());
  if (family.traits.hasClasses) loo.probabilities = Matrix::zeros(outcome.rows(), outcome.classes);
  std::vector<double> totals(outcome.rows());
  std::vector<double> ofRow(family.predictors(outcome.classes));
  for (int s = 0; s < rows.count(); ++s) {
    const std::vector<double> eta = rows.eta(s);
    const std::vector<double> own = rows.noise(s).own;
    for (int i = 0; i < outcome.rows(); ++i) {
      const double weight = weights[static_cast<std::size_t>(i) * rows.count() + s];
      for (std::size_t k = 0; k < ofRow.size(); ++k) ofRow[k] = eta[k * outcome.rows() + i];
      // A running mean, since the weights sum to 1 only in single precision.
      totals[i] += weight;
      const double value = isHazard ? ofRow[0] : family.mean(ofRow, own);
      if (weight > 0) loo.predictions[i] += (value - loo.predictions[i]) * weight / totals[i];
      int k = 0;
      for (const double chance : family.probabilities(ofRow, own))
        (*loo.probabilities)(i, k++) += weight * chance;
    }
  }
  for (int i = 0; i < outcome.rows(); ++i) {
    double& mean = loo.predictions[i];
    if (isHazard) mean = std::exp(mean);
    if (family.traits.predictorPerClass) mean = likeliestClass(*loo.probabilities, i);
  }
}

}  // namespace

LeaveOneOut leaveOneOut(const RegressionPosterior& posterior, bool converged, std::optional<int> draws) {
  const FamilyDefinition& family = posterior.family();
  const DrawnRows rows(posterior, draws);
  const Outcome& outcome = rows.outcome;
  LeaveOneOut loo;
  predictLeftOut(rows, family, weighDraws(rows, family, loo), loo);
  const Score perRow = toScore(meanLoss(loo.pointwise, outcome.weights));
  loo.elpd = {outcome.totalWeight() * perRow.estimate, outcome.totalWeight() * perRow.se};
  const HeldOut heldOut{outcome, loo.predictions, loo.probabilities, posterior.entries() == 0};
  loo.scores = family.score(heldOut).scores;
  loo.curves = curvesOf(heldOut);

  const auto doubtful = std::ranges::count_if(loo.paretoK, [](double k) { return k > largestParetoK; });
  loo.reliable = converged && doubtful == 0;
  if (doubtful > 0) {
    loo.verdict = phrase(
        "Leave-one-out is unreliable here, and probably too hopeful: the fit leans too much on {} of the {} "
        "rows (Pareto k above {}). Judge its predictions by cross-validation.",
        doubtful, outcome.rows(), largestParetoK);
  } else {
    loo.verdict = converged
                      ? phrase("Leave-one-out is reliable: no row has a Pareto k above {}.", largestParetoK)
                      : phrase("Leave-one-out is unreliable, because the fit has not converged.");
  }
  return loo;
}

}  // namespace farrier
