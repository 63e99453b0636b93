#include <doctest/doctest.h>

#include <boost/math/distributions/normal.hpp>

#include "data.hpp"
#include "farrier/compare_priors.hpp"
#include "numerics/random.hpp"

namespace farrier::testing {
namespace {

const std::vector<Prior> usualRivals{{"horseshoe"}, {"laplace"}, {"normal"}};

/// `effect` gives the mean of each row.
PriorComparison compareOn(int n, Seed seed, auto effect) {
  Random random(seed);
  std::vector<double> y(n);
  for (int i = 0; i < n; ++i) y[i] = effect(i, random) + random.normal();
  return comparePriors({.y = column(y), .se = 1.0, .priors = usualRivals});
}

}  // namespace

TEST_CASE("the evidence for no effects is the product of normal densities") {
  const Matrix y = sparseData(20, 3, 2).y;
  std::vector<double> se(20);
  double expected = 0;
  for (int i = 0; i < 20; ++i) {
    const boost::math::normal noise(0.3, se[i] = 0.5 + i / 10.0);
    expected += std::log(pdf(noise, y(i, 0)) * pdf(noise, y(i, 1)));
  }
  for (const auto& entry : comparePriors({.y = y, .se = se, .center = 0.3, .priors = usualRivals}).ranking) {
    CHECK(entry.logEvidence - entry.logBayesFactorOverNone == doctest::Approx(expected).epsilon(1e-12));
  }
}

TEST_CASE("with sigma unknown, a normal prior on single observations is the same as no effects") {
  const PriorComparison comparison = comparePriors({.y = sparseData(50, 4).y, .priors = {{{"normal"}}}});
  CHECK(std::abs(comparison.ranking[0].logBayesFactorOverNone) < 1e-5);
}

TEST_CASE("the horseshoe is not called wrong on pure noise, or for one effect, and is on dense effects") {
  int withEffects = 0;
  int wrongly = 0;
  for (Seed seed = 1; seed <= 10; ++seed) {
    const PriorComparison noise = compareOn(1000, seed, [](int, Random&) { return 0; });
    const PriorComparison one = compareOn(1000, seed, [](int i, Random&) { return i == 0 ? 5 : 0; });
    withEffects += noise.anyEffects ? 1 : 0;
    wrongly += (noise.verdict == SparsityVerdict::dense) + (one.verdict == SparsityVerdict::dense);
    CHECK(noise.anyEffects != (noise.summary.find("sign of any effects") != std::string::npos));
    CHECK(compareOn(1000, seed, [](int, Random& random) { return 2 * random.normal(); }).verdict ==
          SparsityVerdict::dense);
  }
  CHECK(withEffects <= 1);
  CHECK(wrongly <= 1);
}

TEST_CASE("one value of six standard errors among ten thousand is a sign of an effect, sigma known or not") {
  Matrix y = simulateMeans({.n = 10'000, .signals = std::vector<SignalGroup>{}, .replicates = 1}).y;
  y.values[0] = 6;
  const boost::math::normal none(0, 1), one(0, std::sqrt(17));
  double odds = 0;
  for (const double value : y.values) odds += pdf(one, value) / pdf(none, value) / y.rows;
  const PriorComparison known = comparePriors({.y = y, .se = 1.0, .priors = usualRivals});
  CHECK(known.logBayesFactorOfOneEffect == doctest::Approx(std::log(odds)));
  CHECK(known.anyEffects);
  const PriorComparison estimated = comparePriors({.y = y, .priors = {{{"normal"}}}});
  // The variance is estimated to 1.4%, and the exponent is about 17.
  CHECK(std::abs(estimated.logBayesFactorOfOneEffect - std::log(odds)) < 0.75);
}

TEST_CASE("effects from a Laplace distribution are not called sparse") {
  const PriorComparison comparison = compareOn(
      2000, 1, [](int, Random& random) { return 4 * (random.exponential() - random.exponential()); });
  REQUIRE(comparison.ranking[0].prior.name == "laplace");
  CHECK(comparison.verdict != SparsityVerdict::sparse);

  // Between the two, the horseshoe beats the normal prior by far, and loses to Laplace.
  const PriorComparison between = compareOn(
      4000, 1, [](int, Random& random) { return 2.5 * std::sqrt(random.gamma(0.5)) * random.normal(); });
  REQUIRE(between.ranking[0].prior.name == "laplace");
  REQUIRE(between.ranking[1].prior.name == "horseshoe");
  CHECK(between.verdict == SparsityVerdict::unclear);
  CHECK(between.summary.find("look sparse") == std::string::npos);
}

}  // namespace farrier::testing
