#include "regression/verdict.hpp"

#include <algorithm>

#include "diagnostics/stopping_rule.hpp"
#include "numerics/scalar.hpp"
#include "regression/degeneracy.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

std::string nameOf(const RegressionContext& context, int place) {
  constexpr std::array fixed{"tau", "sigma", "sparsity", "effectiveNonzero", "intercept", "intercept"};
  if (place <= slot::firstCoefficient) return fixed[place];
  return context.names[std::ranges::find(context.slots, place) - context.slots.begin()];
}

Convergence worstDiagnostics(const RegressionPosterior& posterior, int warmup) {
  Convergence worst{.minEssBulk = infinity,
                    .minEssTail = infinity,
                    .maxRhat = 0,
                    .warmup = warmup + posterior.draws.skipped(),
                    .iterations = posterior.draws.iterations(),
                    .draws = posterior.draws.count()};
  for (int place = 0; place < std::ssize(posterior.summaries); ++place) {
    const SampledSummary& summary = posterior.summaries[place];
    if (summary.sd == 0) continue;
    if (summary.essBulk < worst.minEssBulk) worst.slowest = nameOf(posterior.context, place);
    worst.minEssBulk = std::min(worst.minEssBulk, summary.essBulk);
    worst.minEssTail = std::min(worst.minEssTail, summary.essTail);
    worst.maxRhat = std::max(worst.maxRhat, summary.rhat);
  }
  if (worst.slowest.empty()) {
    worst.minEssBulk = worst.minEssTail = worst.draws;
    worst.maxRhat = 1;
  }
  return worst;
}

std::string notConverged(const Convergence& worst, const RegressionSettings& settings) {
  const std::string start =
      "Not converged after " + show(settings.maxIterations) + " iterations of each chain: ";
  const std::string ess = "the slowest parameter (" + worst.slowest + ") has " +
                          show(std::floor(worst.minEssBulk)) + " effective draws";
  if (worst.maxRhat < rhatLimit) {
    return start + ess + " of the " + show(settings.targetEss) +
           " wanted. The chains agree, so the estimates are usable but rough. Raise maxIterations to refine "
           "them.";
  }
  return start + "the chains disagree (R-hat up to " + show(worst.maxRhat, 4) + ", which should be below " +
         show(rhatLimit) + "), and " + ess +
         ". Do not rely on this fit. Raise maxIterations; if that fails, lower expectedSignals or set a "
         "slab.";
}

void warnOfInterpolation(const RegressionPosterior& posterior, std::vector<Warning>& warnings) {
  const RegressionContext& context = posterior.context;
  // With few columns for the rows, a small sigma means only that the data are precise.
  const double bound = 2 * context.x.columns >= context.x.rows ? 0.01 : 1e-10;
  const double share = posterior.draws.series(slot::sigma).shareBelow(bound);
  if (share <= 0.05) return;
  warnings.push_back(
      {"interpolation", "The fit interpolates the data: " + show(std::round(100 * share)) +
                            "% of its draws put the noise below 1% of the sd of y. Unless y is "
                            "really that precise, do not rely on it: set a smaller "
                            "expectedSignals, or give a sigmaPrior."});
}

}  // namespace

void judge(const RegressionPosterior& posterior, int warmup, RegressionFit& fit) {
  const RegressionContext& context = posterior.context;
  Convergence& convergence = fit.convergence = worstDiagnostics(posterior, warmup);
  if (fit.converged) {
    convergence.verdict = "Converged: every parameter has at least " +
                          show(std::floor(convergence.minEssBulk)) + " effective draws, and R-hat is below " +
                          show(rhatLimit) + ".";
  } else {
    convergence.verdict = notConverged(convergence, fit.settings);
    fit.warnings.push_back({"not-converged", convergence.verdict});
  }

  const std::size_t before = fit.warnings.size();
  if (fit.settings.family == Family::logistic) {
    std::vector<double> standardized = fit.coefficients.mean;
    for (int j = 0; j < context.x.columns; ++j) standardized[j] /= posterior.coefficientScale(j);
    warnOfSeparation(context, standardized, fit.warnings);
  } else {
    warnOfInterpolation(posterior, fit.warnings);
  }
  if (fit.warnings.size() > before) convergence.verdict += " " + fit.warnings.back().message;
}

}  // namespace farrier
