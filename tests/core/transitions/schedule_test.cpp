#include "regression/schedule.hpp"

#include <doctest/doctest.h>

#include "farrier/simulate_regression.hpp"
#include "regression/prepare.hpp"
#include "regression/transitions/sweep.hpp"
#include "transitions/joint_test_bed.hpp"

using namespace farrier;

namespace {

RegressionProblem simulatedProblem(Family family, int rows, int columns) {
  const auto data = simulateRegression(
      {.n = rows, .p = columns, .coefficients = {{0, 0, 0.8, -0.8}}, .correlation = 0.8, .family = family});
  return prepareRegression({.x = data.x, .y = data.y, .family = family}).problem;
}

template <Fit F>
const auto& slotNamed(const Schedule<F>& schedule, std::string_view name) {
  const auto found =
      std::ranges::find(schedule.slots(), name, [](const auto& slot) { return slot.transition->name; });
  REQUIRE(found != schedule.slots().end());
  return *found;
}

template <Fit F>
void iterate(Schedule<F>& schedule, State& state, F& fit, int first, int last) {
  for (int iteration = first; iteration <= last; ++iteration) schedule.iterate(state, fit, iteration);
}

/// The schedule of a chain under a general likelihood, after its warm-up and `more` iterations.
struct WarmedChain {
  explicit WarmedChain(RegressionProblem given, int more = 0) : problem(std::move(given)) {
    iterate(schedule, state, fit, 1, problem.warmup + more);
  }

  RegressionProblem problem;
  State state{problem, Random(1)};
  LikelihoodFit fit = likelihoodFitOf(state);
  Schedule<LikelihoodFit> schedule{state};
};

}  // namespace

TEST_CASE("one sweep gives the same draws on the rows and on their cross products") {
  const RegressionProblem problem = problemFor({.rows = 30});
  State onRows(problem, Random(3));
  State onProducts(problem, Random(3));
  DenseDesign rows = denseDesignOf(onRows);
  GramDesign products = gramDesignOf(onProducts);
  const Tuning tuning;
  for (int k = 0; k < 20; ++k) {
    Sweep<DenseDesign>(onRows).apply(onRows, rows, {tuning});
    Sweep<GramDesign>(onProducts).apply(onProducts, products, {tuning});
  }
  for (int j = 0; j < 6; ++j) CHECK(onProducts.beta[j] == doctest::Approx(onRows.beta[j]).epsilon(1e-4));
  CHECK(products.residualSquares() == doctest::Approx(rows.residualSquares()).epsilon(1e-4));
}

TEST_CASE("warm-up finds the signals and their partners, and afterwards the schedule is fixed") {
  const RegressionProblem problem = simulatedProblem(Family::gaussian, 150, 200);
  State state(problem, Random(1));
  DenseDesign design = denseDesignOf(state);
  Schedule<DenseDesign> schedule(state);
  iterate(schedule, state, design, 1, problem.warmup);
  const Tuning learnt = schedule.tuning();
  for (const int signal : {3, 4}) CHECK(std::ranges::count(learnt.activeColumns, signal) == 1);
  CHECK(std::ranges::count(learnt.pairs, ColumnPair{3, 4}) == 1);

  const auto& block = slotNamed(schedule, "block step");
  const int period = block.period;
  const auto uses = block.tally.proposed;
  REQUIRE(period > 1);
  iterate(schedule, state, design, problem.warmup + 1, problem.warmup + 2 * period);
  CHECK(block.tally.proposed == uses + 2);
  CHECK(block.period == period);
  CHECK(schedule.tuning().activeColumns == learnt.activeColumns);
}

TEST_CASE("a frozen quadratic takes over where it fits, and gives way where it does not") {
  const auto localPeriodOf = [](const RegressionProblem& problem) {
    const WarmedChain chain(problem);
    CHECK(slotNamed(chain.schedule, "frozen quadratic").tally.proposed > 0);
    return chain.schedule.tuning().localPeriod;
  };
  CHECK(localPeriodOf(simulatedProblem(Family::poisson, 500, 6)) > 10);

  const auto separated = simulateRegression(
      {.n = 64, .p = 30, .coefficients = std::vector(30, 20.0), .family = Family::logistic});
  CHECK(localPeriodOf(
            prepareRegression(
                {.x = separated.x, .y = separated.y, .family = Family::logistic, .tau = 30, .slab = 30.0})
                .problem) == 1);
}

TEST_CASE("with rare events, bending the intercept lets the quadratic be accepted four times in five") {
  SimulatedRegression data = simulateRegression({.n = 2000, .p = 40, .correlation = 0.5});
  Random random(4);
  for (int i = 0; i < data.x.rows; ++i)
    data.y[i] = random.uniform() < logistic(-4.5 + 0.8 * data.x(i, 0) - 0.5 * data.x(i, 3)) ? 1 : 0;
  const WarmedChain chain(prepareRegression({.x = data.x, .y = data.y, .family = Family::logistic}).problem,
                          500);
  CHECK(slotNamed(chain.schedule, "frozen quadratic").tally.acceptance() > 0.8);
}

TEST_CASE("frozen weights take over on wide counts") {
  const WarmedChain chain(simulatedProblem(Family::poisson, 150, 300));
  CHECK(chain.schedule.tuning().localPeriod > 1);
}
