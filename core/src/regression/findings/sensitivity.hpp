#pragma once

#include "regression/posterior.hpp"

namespace farrier {

/// Chooses the other priors to try, and names them in the context.
std::vector<PriorVariant> planAlternatives(const RegressionProblem& problem, RegressionContext& context);

/// The effects under a variant, from the draws under the problem's own prior. Empty if too few of those draws
/// would carry the weight.
std::optional<PriorAlternative> reweighted(const RegressionPosterior& posterior, int variant);
/// The same, from draws under the variant itself.
PriorAlternative refitted(const RegressionPosterior& posterior, int variant);

PriorSensitivity sensitivityOf(const Coefficients& coefficients, std::vector<PriorAlternative> alternatives,
                               bool converged);

/// If the effects would grow with a fixed slab, the data do not limit them.
std::optional<Warning> doubtAboutSlab(const RegressionPosterior& posterior);

}  // namespace farrier
