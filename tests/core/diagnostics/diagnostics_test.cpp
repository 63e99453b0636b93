#include <doctest/doctest.h>

#include <numeric>

#include "diagnostics/stopping_rule.hpp"
#include "numerics/random.hpp"
#include "support/fixture.hpp"

using namespace farrier;
using namespace farrier::testing;

namespace {

std::vector<float> drawsNamed(const std::string& name) {
  const std::vector<double> draws = numericColumn(readFixture("diagnostics/draws.csv"), name);
  return {draws.begin(), draws.end()};
}

/// Runs the rule on autoregressive chains, of which the last parameter has `correlation` and the least
/// variance.
StoppingRule runToEnd(double correlation, int maxIterations, int parameters = 40) {
  StoppingRule rule({parameters, 1, 2, 0, maxIterations, 1000, 400, 0.95});
  std::vector<DrawStore> stores(2, DrawStore(std::vector<double>(parameters), 1000));
  std::vector<std::vector<double>> states(2, std::vector<double>(parameters));
  Random random(1);
  int iterations = 0;
  for (Round round = rule.next({}); !round.done;) {
    std::vector<ChainDraws> answers;
    for (int chain = 0; chain < 2; ++chain) {
      std::vector<double>& state = states[chain];
      for (int step = 1; step <= round.iterations; ++step) {
        for (int k = 0; k + 1 < parameters; ++k) state[k] = random.normal();
        state.back() = correlation * state.back() + 1e-3 * random.normal();
        if (stores[chain].wants(iterations + step)) stores[chain].add(state);
      }
      answers.push_back(stores[chain].take(round.parameters, 0));
    }
    iterations += round.iterations;
    round = rule.next(std::move(answers));
  }
  return rule;
}

}  // namespace

TEST_CASE("summaries and diagnostics match R's posterior package") {
  for (const Row& row : readFixture("diagnostics/expected.csv")) {
    CAPTURE(row.at("name"));
    const SampledSummary summary = Diagnostician(4, 200).summarize(drawsNamed(row.at("name")), 0.95);
    const auto expected = [&](const char* name) {
      return doctest::Approx(std::stod(row.at(name))).epsilon(1e-5);
    };
    CHECK(summary.mean == expected("mean"));
    CHECK(summary.sd == expected("sd"));
    CHECK(summary.lower == expected("lower"));
    CHECK(summary.median == expected("median"));
    CHECK(summary.rhat == expected("rhat"));
    CHECK(summary.essBulk == expected("essBulk"));
    CHECK(summary.essTail == expected("essTail"));
    CHECK(summary.mcse == expected("mcse"));
  }
}

TEST_CASE("a constant passes every check") {
  const SampledSummary summary = Diagnostician(2, 10).summarize(std::vector<float>(20, 3), 0.95);
  CHECK(summary.rhat == 1);
  CHECK(summary.essBulk == 20);
  CHECK(summary.mcse == 0);
}

TEST_CASE("chains stuck at different values have a large, finite R-hat") {
  std::vector<float> draws(20, 0);
  std::fill_n(draws.begin(), 10, 1);
  CHECK(Diagnostician(2, 10).screen(draws).rhat == 1000);
}

TEST_CASE("rank counts show a shifted chain") {
  const Matrix counts = Diagnostician(4, 200).rankCounts(drawsNamed("shifted"), 10);
  CHECK(std::accumulate(counts.values.begin(), counts.values.end(), 0.0) == doctest::Approx(800));
  CHECK(counts(9, 0) > 5 * counts(0, 0));
}

TEST_CASE("rank counts share ties evenly among the chains") {
  for (const double count : Diagnostician(4, 50).rankCounts(std::vector<float>(200), 10).values)
    CHECK(count == doctest::Approx(5));
}

TEST_CASE("a full store keeps evenly spaced draws, and resolves those far from 0") {
  DrawStore store({1e12}, 8);
  for (int iteration = 1; iteration <= 100; ++iteration) {
    if (store.wants(iteration)) store.add(std::vector{1e12 + iteration});
  }
  const ChainDraws draws = store.take(std::vector{0}, 20);
  CHECK(draws.values == std::vector<float>{48, 64, 80, 96});
  CHECK(draws.firstIteration == 48);
  CHECK(draws.thinning == 16);
}

TEST_CASE("sampling goes on until even an inconspicuous parameter passes") {
  const StoppingRule rule = runToEnd(0.95, 1000000);
  CHECK(rule.converged());
  CHECK(rule.summaries().back().essBulk >= 400);
  CHECK(rule.summaries().back().rhat < 1.01);
}

TEST_CASE("sampling stops at its limit, with every parameter summarized") {
  const StoppingRule rule = runToEnd(0.999, 900);
  CHECK_FALSE(rule.converged());
  CHECK(rule.draws().iterations() == 900);
  for (const SampledSummary& summary : rule.summaries()) CHECK(summary.essBulk > 0);
}

TEST_CASE("thousands of parameters, whose draws come in parts, keep their places") {
  const StoppingRule rule = runToEnd(0, 20, 5000);
  REQUIRE(rule.summaries().size() == 5000);
  for (const int k : {0, 2047, 2048, 4998}) CHECK(rule.summaries()[k].sd > 0.5);
  CHECK(rule.summaries().back().sd < 0.01);
  CHECK(rule.draws().count() == 40);
}
