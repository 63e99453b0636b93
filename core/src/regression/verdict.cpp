#include "regression/verdict.hpp"

#include <algorithm>
#include <map>

#include "diagnostics/stopping_rule.hpp"
#include "numerics/scalar.hpp"
#include "regression/findings/sensitivity.hpp"
#include "regression/state.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

double leastEssOf(const Convergence& worst) { return std::min(worst.minEssBulk, worst.minEssTail); }

Convergence worstDiagnostics(const RegressionPosterior& posterior, int warmup) {
  Convergence worst{.minEssBulk = infinity,
                    .minEssTail = infinity,
                    .maxRhat = 0,
                    .warmup = warmup + posterior.draws.skipped(),
                    .iterations = posterior.draws.iterations(),
                    .draws = posterior.draws.count()};
  int slowest = -1;
  for (int place = 0; place < posterior.layout().diagnosed; ++place) {
    const SampledSummary& summary = posterior.summaries[place];
    if (summary.sd == 0) continue;
    if (leastEss(summary) < leastEssOf(worst)) slowest = place;
    worst.minEssBulk = std::min(worst.minEssBulk, summary.essBulk);
    worst.minEssTail = std::min(worst.minEssTail, summary.essTail);
    worst.maxRhat = std::max(worst.maxRhat, summary.rhat);
  }
  if (slowest >= 0) {
    worst.slowest = posterior.nameOf(slowest);
  } else {
    worst.minEssBulk = worst.minEssTail = worst.draws;
    worst.maxRhat = 1;
  }
  return worst;
}

Message notConverged(const Convergence& worst, const SamplingPlan& plan) {
  const Message start = phrase("Not converged after {} iterations of each chain", plan.maxIterations);
  const Message ess = phrase("the slowest parameter ({}) has {} effective draws", worst.slowest,
                             std::floor(leastEssOf(worst)));
  if (worst.maxRhat < plan.rhatLimit) {
    return phrase(
        "{}: {} of the {} wanted. The chains agree, so the estimates are usable but rough. Raise "
        "`maxIterations` to refine them.",
        start, ess, plan.targetEss);
  }
  // Rounded up, so that one that fails never reads as the limit.
  const double rhat = (std::floor(1000 * worst.maxRhat) + 1) / 1000;
  return phrase(
      "{}: the chains disagree (R-hat up to {}, which should be below {}), and {}. Do not rely on this fit. "
      "Raise `maxIterations`; if that fails, lower `expectedSignals` or set a `slab`.",
      start, show(rhat, 4), plan.rhatLimit, ess);
}

/// Sigma sinks to its floor when some fit passes exactly through most rows, and the posterior is then
/// improper.
std::optional<Warning> sigmaOnFloor(const RegressionPosterior& posterior) {
  if (posterior.draws.series(posterior.layout().sigma.first).shareBelow(1000 * smallestSigma) <= 0.05)
    return std::nullopt;
  const Outcome& outcome = posterior.context.outcome;
  std::map<double, double> weightOfValue;
  for (int i = 0; i < outcome.rows(); ++i) weightOfValue[outcome.y[i]] += outcome.weight(i);
  const auto [value, weight] =
      *std::ranges::max_element(weightOfValue, {}, &std::pair<const double, double>::second);
  const double share = weight / outcome.totalWeight();
  const Message cause =
      share > 0.3 ? phrase(
                        "{}% of y is exactly {}, and the fit takes the rest for outliers. Use a `family` for "
                        "counts or classes, or fit whether y is {} apart from the other values.",
                        std::round(100 * share), value, value)
                  : phrase(
                        "the fit passes exactly through most rows. Check that y is not computed from the "
                        "columns{}, or give a `sigmaPrior`.",
                        posterior.layout().clusters ? " or constant within clusters" : "");
  return Warning{"sigma-on-floor",
                 phrase("Do not rely on this fit: its noise level has collapsed to 0, because {}", cause)};
}

std::optional<Warning> interpolation(const RegressionPosterior& posterior) {
  // With few columns for the rows, a small sigma means only that the data are precise.
  if (2 * posterior.context.x.columns < posterior.context.x.rows) return std::nullopt;
  const double share = posterior.draws.series(posterior.layout().sigma.first).shareBelow(0.01);
  if (share <= 0.05) return std::nullopt;
  return Warning{"interpolation",
                 phrase("The fit interpolates the data: {}% of its draws put the noise below 1% of the sd of "
                        "y. Unless y is really that precise, do not rely on it: set a smaller "
                        "`expectedSignals`, or give a `sigmaPrior`.",
                        std::round(100 * share))};
}

std::vector<Warning> doubtsOf(const RegressionPosterior& posterior, const RegressionFit& fit) {
  const RegressionContext& context = posterior.context;
  std::vector<double> standardized = fit.coefficients.mean;
  for (int entry = 0; entry < posterior.entries(); ++entry)
    standardized[entry] /= posterior.coefficientScale(entry);
  const double parameters = 1 + fit.effectiveNonzero.mean +
                            static_cast<double>(fit.settings.unpenalized.size()) +
                            posterior.layout().clusters.count;
  std::vector<Warning> doubts = posterior.family().doubts(
      {context.outcome, context.x, context.names, standardized, posterior.meanLinearPredictor(), parameters});
  if (!posterior.layout().sigma) return doubts;
  if (const auto doubt = interpolation(posterior)) doubts.push_back(*doubt);
  return doubts;
}

}  // namespace

void judge(const RegressionPosterior& posterior, const SamplingPlan& plan, RegressionFit& fit) {
  Convergence& convergence = fit.convergence = worstDiagnostics(posterior, plan.warmup);
  if (const auto collapse = posterior.layout().sigma ? sigmaOnFloor(posterior) : std::nullopt) {
    // The chains agree only on where the floor is.
    fit.converged = false;
    convergence.verdict = collapse->message;
    convergence.doubts = {collapse->code};
    fit.warnings.push_back(*collapse);
  } else if (fit.converged) {
    convergence.verdict =
        phrase("Converged: every parameter has at least {} effective draws, and R-hat is below {}{}.",
               std::floor(leastEssOf(convergence)), plan.rhatLimit,
               plan.chainsDiffer ? phrase(" within the imputed tables") : Message());
    convergence.diagnosis = convergence.verdict;
  } else {
    convergence.verdict = notConverged(convergence, plan);
    convergence.doubts = {"not-converged"};
    fit.warnings.push_back({"not-converged", convergence.verdict});
  }
  for (const Warning& doubt : doubtsOf(posterior, fit)) {
    convergence.verdict = phrase("{} {}", convergence.verdict, doubt.message);
    convergence.doubts.push_back(doubt.code);
    fit.warnings.push_back(doubt);
  }
  // Separation has said as much, and a fold's effects are not read.
  if (posterior.layout().probes || std::ranges::count(fit.warnings, "separation", &Warning::code) > 0) return;
  if (const auto doubt = doubtAboutSlab(posterior)) fit.warnings.push_back(*doubt);
}

}  // namespace farrier
