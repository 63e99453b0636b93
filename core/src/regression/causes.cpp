#include "regression/causes.hpp"

#include <algorithm>

#include "regression/variants.hpp"
#include "support/checks.hpp"

namespace farrier {

std::vector<std::vector<double>> statusesOfOtherCauses(const RegressionOptions& options,
                                                       const Outcome& outcome) {
  if (!options.competing) return {};
  requireTaken(options.family, "competing");
  const std::vector<double>& codes = *options.competing;
  requireOnePerRow("competing", codes.size(), outcome.rows());
  requireEach("competing", codes, "a whole number from 0 to 8",
              [](double code) { return isCount(code) && code <= 8; });
  std::vector<std::vector<double>> statuses(static_cast<std::size_t>(std::ranges::max(codes)));
  for (int i = 0; i < outcome.rows(); ++i) {
    if (codes[i] > 0 && outcome.status[i] > 0)
      refuseEntry("competing", i, phrase("0 where `status` is 1"), codes[i]);
    for (int k = 0; k < std::ssize(statuses) && outcome.weight(i) > 0; ++k)
      statuses[k].push_back(codes[i] == k + 1);
  }
  for (std::size_t k = 0; k < statuses.size(); ++k) {
    if (std::ranges::max(statuses[k]) == 0)
      refuse("competing", "numbered 1, 2, … with some rows of each", "none of " + std::to_string(k + 1),
             "invalid-data");
  }
  return statuses;
}

std::vector<OtherCause> otherCauses(const std::vector<std::vector<double>>& statuses, bool followsData,
                                    const RegressionProblem& problem) {
  std::vector<OtherCause> causes;
  for (const std::vector<double>& status : statuses) {
    PriorVariant& prior = causes.emplace_back(OtherCause{status, priorOf(problem)}).prior;
    Outcome other = problem.outcome;
    other.status = status;
    if (followsData)
      prior.tauScale *=
          std::sqrt(problem.family().information(problem.outcome) / problem.family().information(other));
  }
  return causes;
}

void addCause(RegressionFit other, RegressionFit& fit) {
  if (!fit.model.competing) fit.model.competing.emplace();
  Model& model = other.model;
  fit.model.competing->push_back({.linear = std::move(*model.linear),
                                  .hazards = std::move(*model.hazards),
                                  .clusters = std::move(model.clusters),
                                  .otherClusters = std::move(model.otherClusters)});
  if (!other.converged) {
    const Message doubt = phrase("For the competing event: {}", other.convergence.verdict);
    fit.model.converged = fit.converged = false;
    fit.convergence.verdict = phrase("{} {}", fit.convergence.verdict, doubt);
    fit.convergence.doubts.emplace_back("not-converged");
    fit.warnings.push_back({"not-converged", doubt});
  }
  fit.competing.push_back({std::move(other.coefficients), std::move(other.convergence)});
}

}  // namespace farrier
