#include <doctest/doctest.h>

#include <numeric>

#include "families/catalogue.hpp"
#include "numerics/ordering.hpp"
#include "numerics/slices.hpp"
#include "regression/findings/importance.hpp"

using namespace farrier;

TEST_CASE("a row's part in the partial likelihood is what leaving it out takes away") {
  Random random(4);
  Outcome outcome{.family = Family::cox, .ties = Ties::breslow};
  outcome.strata.names = {"a", "b"};
  std::vector<double> eta;
  for (int i = 0; i < 200; ++i) {
    eta.push_back(random.normal());
    outcome.y.push_back(std::ceil(20 * random.exponential()));
    outcome.status.push_back(random.uniform() < 0.7 ? 1 : 0);
    outcome.strata.ofRow.push_back(i % 2);
  }
  const FamilyDefinition& cox = definitionOf(Family::cox);
  const std::vector<double> parts = cox.logDensities(outcome)(eta, {});
  const double whole = cox.likelihood(outcome)->value(eta, {});
  for (int i = 0; i < outcome.rows(); ++i) {
    std::vector<int> others = indicesUpTo(outcome.rows());
    others.erase(others.begin() + i);
    const Outcome rest = selectRows(outcome, others);
    CHECK(std::abs(parts[i] - whole + cox.likelihood(rest)->value(selectEntries(eta, others), {})) < 1e-3);
  }
}

TEST_CASE("smoothing finds the shape of a Pareto tail, and leaves weights that sum to 1") {
  for (const double shape : {0.2, 0.5, 1.0}) {
    // The logarithms of a Pareto distribution's quantiles.
    std::vector<double> ratios(40000);
    for (int s = 0; s < std::ssize(ratios); ++s) ratios[s] = -shape * std::log((s + 0.5) / 40000);
    CHECK(std::abs(smoothWeights(ratios) - shape) < 0.02);
    CHECK(std::accumulate(ratios.begin(), ratios.end(), 0.0) == doctest::Approx(1));
  }
}
