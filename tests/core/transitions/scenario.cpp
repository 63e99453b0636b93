#include "transitions/scenario.hpp"

#include "numerics/random.hpp"
#include "numerics/slices.hpp"
#include "numerics/sparse.hpp"

namespace farrier {
namespace {

void addSlopes(RegressionProblem& problem) {
  std::vector<RandomEffects>& groupings = problem.outcome.groupings;
  groupings[0].columns = {2, 4};
  groupings[0].slopes = selectColumns(problem.x, groupings[0].columns);
}

void addNesting(RegressionProblem& problem) {
  RandomEffects inner{.clusters = {.names = {"a1", "b1", "c1", "a2", "b2", "c2"}}};
  for (int i = 0; i < problem.x.rows; ++i) inner.clusters.ofRow.push_back(i % 6);
  problem.outcome.groupings.push_back(std::move(inner));
}

void addSharers(RegressionProblem& problem, Random& random) {
  problem.sharedRuns = {2, 3};
  for (const double size : {0.9, 0.3, 1.2, 0.6, 0.4}) {
    std::vector<double> column = copyOf(columnOf(problem.x, 2));
    for (double& value : column) value = size * (value + random.normal());
    appendColumn(problem.x, Values(column));
  }
}

/// Three of the penalised columns keep a third of their rows, which overlap.
void thinOut(RegressionProblem& problem) {
  for (int i = 0; i < problem.x.rows; ++i) {
    for (int j = 3; j < 6; ++j) problem.x(i, j) *= (i / (j - 2)) % 3 == 0 ? 2 : 0;
  }
  problem.x = sparsified(std::move(problem.x));
  problem.uncentred.assign(problem.x.columns, 0);
}

}  // namespace

std::string Scenario::name() const {
  return prior.name + ", " + nameOf(family) + ", " + std::to_string(rows) + " rows" + (slab ? ", slab" : "") +
         (tauIsFixed ? ", fixed tau" : "") + (flatIntercept ? ", flat intercept" : "") +
         (clusters ? ", clusters" : "") + (extras ? ", extras" : "") + (learntSlab ? ", learnt" : "") +
         (slopes ? ", slopes" : "") + (sparse ? ", sparse" : "") + (shared ? ", shared" : "");
}

RegressionProblem problemFor(const Scenario& scenario) {
  const FamilyDefinition& family = definitionOf(scenario.family);
  RegressionProblem problem{.outcome = {.family = scenario.family,
                                        .y = std::vector<double>(scenario.rows),
                                        .noiseDf = 4,
                                        .classes = family.traits.hasClasses ? scenario.classes : 0},
                            .x = Matrix::zeros(scenario.rows, 6),
                            .observations = static_cast<double>(scenario.rows),
                            .freePrecision = {scenario.flatIntercept ? 0.0 : 1.0, 2},
                            .interceptPrecision = 1,
                            .prior = scenario.prior,
                            .nullOdds = 2,
                            .tauScale = 0.5,
                            .tauIsFixed = scenario.tauIsFixed,
                            .slabPrecision = scenario.slab ? 0.7 : 0,
                            .sigmaPrior = {2, 3}};
  problem.slabIsLearnt = scenario.learntSlab;
  problem.freeUnderSlab = scenario.learntSlab && !family.traits.hasSigma ? 1 : 0;
  Outcome& outcome = problem.outcome;
  if (scenario.clusters) outcome.groupings = {{.clusters = {.names = {"a", "b", "c"}}}};
  Random random(1);
  for (int i = 0; i < scenario.rows; ++i) {
    const double shared = random.normal();
    for (int j = 1; j < 6; ++j) problem.x(i, j) = (shared + 0.6 * random.normal()) * (0.4 + 0.15 * j);
    problem.x(i, 0) = family.traits.hasIntercept ? 1 : std::cos(i);
    outcome.y[i] = i % 3 == 1 ? 1 : 0;
    // With no censoring, the partial likelihood is the exact likelihood of the order of the events.
    if (family.takes("status")) outcome.status.push_back(1);
    if (scenario.clusters) {
      // One column is constant within clusters, and one is nearly so.
      const int cluster = outcome.groupings[0].clusters.ofRow.emplace_back(i % 3);
      problem.x(i, 1) = cluster - 0.7;
      problem.x(i, 3) = 0.3 * problem.x(i, 3) + (cluster == 1 ? 1 : -0.5);
    }
    if (!scenario.extras) continue;
    if (family.takes("offset")) outcome.offset.push_back(0.5 * std::sin(i));
    if (family.takes("trials")) outcome.trials.push_back(1 + i % 4);
    if (family.takes("strata")) outcome.strata.ofRow.push_back(i % 2);
  }
  if (scenario.slopes) addSlopes(problem);
  if (scenario.nested) addNesting(problem);
  for (int i = 0; i < scenario.rows && scenario.rare; ++i) problem.x(i, 3) = i == 2 ? 2.5 : -0.4;
  if (scenario.shared) addSharers(problem, random);
  if (scenario.sparse) thinOut(problem);
  return problem;
}

}  // namespace farrier
