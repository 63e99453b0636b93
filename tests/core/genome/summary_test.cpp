#include "farrier/summary.hpp"

#include <doctest/doctest.h>

#include <Eigen/Cholesky>
#include <numeric>

#include "farrier/means.hpp"
#include "farrier/simulate_gwas.hpp"
#include "genome/genotypes.hpp"
#include "genome/overlap.hpp"
#include "genome/record.hpp"
#include "genome/shape.hpp"
#include "numerics/quantiles.hpp"
#include "numerics/random.hpp"
#include "priors/catalogue.hpp"

using namespace farrier;

TEST_CASE("blocks that share tau have the posterior that quadrature gives for independent variants") {
  const std::vector<double> z{5, -0.3, 0.8, 3, -2.2, 0.1, 1.4, -4};
  const CorrelationBlock pair{2, 2, {1, 0, 0, 1}};
  constexpr double n = 1e8;
  const SummaryFit fit = fitSummary({.z = z,
                                     .n = n,
                                     .correlations = {pair, pair, pair, pair},
                                     .panelSize = 2'000'000'000,
                                     .expectedSignals = 2,
                                     .targetEss = 3000});
  const MeansFit exact = fitMeans({.y = {static_cast<int>(z.size()), 1, z}, .se = 1.0, .tauScale = 2.0 / 6});
  REQUIRE(fit.converged);
  const std::vector<double> mcse = fit.coefficients.mcse.value_or(z);
  for (std::size_t j = 0; j < z.size(); ++j)
    CHECK(std::abs(std::sqrt(n) * fit.coefficients.mean[j] - exact.mean[j]) < 4 * std::sqrt(n) * mcse[j]);
  CHECK(std::abs(fit.tau.logMean + std::log(n) / 2 - exact.tau.logMean) < 4 * fit.tau.mcse);
  CHECK(fit.tau.logSd == doctest::Approx(exact.tau.logSd).epsilon(0.05).scale(0));
}

TEST_CASE("blocks that are read in turn give one result on any number of threads") {
  constexpr int size = 520;
  constexpr int blocks = 8;
  const SimulatedGwas study = simulateGwas({.variants = blocks * size, .people = 40});
  const auto weightsOn = [&](int threads) {
    const SummaryOptions options{.effects = study.effects,
                                 .se = study.se,
                                 .n = study.n,
                                 .correlations = std::vector(blocks, CorrelationBlock{size, size}),
                                 .goal = SummaryGoal::score,
                                 .checkNeighbours = false,
                                 .maxIterations = 20,
                                 .threads = threads};
    const auto read = [&](std::ptrdiff_t block) {
      const auto first = study.panel.bytes.begin() + block * size * 10;
      return BlockData{.genotypes = {40, {first, first + std::ptrdiff_t{size} * 10}}};
    };
    return fitSummary(options, read).coefficients.mean;
  };
  CHECK(weightsOn(1) == weightsOn(2));
}

TEST_CASE("correlations of genotypes take an unknown one as the mean") {
  // The copies are 2, 1, 0, 0, 1; then 2, unknown, 0, 1, 1; then all 0.
  const Genotypes genotypes{5, {0b11111000, 0b10, 0b10110100, 0b10, 0b11111111, 0b11}};
  const Eigen::MatrixXf correlations = genome::correlationsOf(genotypes);
  CHECK(correlations(0, 1) == doctest::Approx(2 / std::sqrt(2.8 * 2)));
  CHECK(correlations(0, 2) == 0);
  CHECK(correlations(2, 2) == 1);
  const PanelScan scan = scanPanel({genotypes});
  CHECK(scan.frequencies[0] == doctest::Approx(0.4));
  CHECK(scan.frequencies[1] == doctest::Approx(0.5));
  CHECK(std::isnan(scan.frequencies[2]));
}

TEST_CASE("blocks end where the least correlation is lost, and with each chromosome") {
  std::vector<double> linkage(130, 5);
  linkage[37] = linkage[71] = 0;
  CHECK(findBlocks({linkage, {100, 30}, 50}).sizes == std::vector{37, 34, 29, 30});
}

TEST_CASE("blocks grow over long-range correlation, and memory stays in proportion to the variants") {
  constexpr int variants = 400'000;
  std::vector<double> linkage(variants, 3);
  std::fill_n(linkage.begin() + 1, 4999, 1000);
  const std::vector<int> sizes = findBlocks({linkage, {variants}}).sizes;
  CHECK(sizes[0] >= 5000);
  CHECK(std::inner_product(sizes.begin(), sizes.end(), sizes.begin(), 0.0) <= 650.0 * variants);
}

TEST_CASE("the cross products for unequal sample sizes are those of generalised least squares") {
  Eigen::MatrixXf correlations(3, 3);
  correlations << 1, 0.8F, 0.3F, 0.8F, 1, 0.4F, 0.3F, 0.4F, 1;
  const std::vector<double> ratios{1, 0.5, 0.5};
  const std::vector<double> z{10, 4, 1.5};
  const Eigen::MatrixXf covariance = genome::covarianceOfScores(correlations, ratios, z);
  CHECK(covariance(0, 1) == doctest::Approx(0.4));
  const genome::Evidence evidence = genome::whitened(correlations, covariance, ratios, z);
  const Eigen::MatrixXf design = Eigen::Vector3f(1, 0.5, 0.5).asDiagonal() * correlations;
  const Eigen::MatrixXf weighted = covariance.llt().solve(design).transpose();
  CHECK((evidence.gram - weighted * design).norm() < 1e-5);
  CHECK(evidence.xty[1] == doctest::Approx((weighted * Eigen::Vector3f(10, 4, 1.5))[1]));
}

TEST_CASE("the quick draws of a half-t scale follow its distribution function") {
  const auto mixing = OpenPrior(genome::priorWithTail(1.5)).mixing();
  Random random(1);
  constexpr int draws = 40000;
  double below = 0;
  double belowGivenAbove = 0;
  for (int k = 0; k < draws; ++k) {
    below += mixing->draw(random) < 0.5 ? 1.0 / draws : 0;
    belowGivenAbove += mixing->drawAbove(random, 0.5) < 2 ? 1.0 / draws : 0;
  }
  const double first = mixing->cdf(std::log(0.5));
  CHECK(std::abs(below - first) < 0.01);
  CHECK(std::abs(belowGivenAbove - (mixing->cdf(std::log(2)) - first) / (1 - first)) < 0.01);
}

TEST_CASE("running summaries are those of the draws") {
  NarrowGram gram(1);
  gram.column(0)[0] = 1;
  const genome::ShardSetup setup{.settings = {.level = 0.9, .chains = 2}};
  const auto record = genome::runningSummaries(gram, setup);
  Random random(3);
  std::vector<double> draws;
  std::array<double, 2> means{};
  for (int k = 0; k < 300; ++k) {
    draws.push_back(1 + random.studentT(3));
    means[k % 2] += draws.back() / 150;
    record->add(k % 2, 1 + k / 2, std::span(&draws.back(), 1), 1);
  }
  const Matrix effects = record->summarize().effects;
  std::ranges::sort(draws);
  const auto shareOf = [&](auto holds) {
    return static_cast<double>(std::ranges::count_if(draws, holds)) / 300;
  };
  CHECK(effects(0, genome::mean) == doctest::Approx((means[0] + means[1]) / 2));
  CHECK(effects(0, genome::lower) == doctest::Approx(quantileOfSorted(draws, 0.05)));
  CHECK(effects(0, genome::upper) == doctest::Approx(quantileOfSorted(draws, 0.95)));
  CHECK(effects(0, genome::lfsr) == shareOf([](double b) { return b <= 0; }));
  CHECK(effects(0, genome::probability) == shareOf([](double b) { return std::abs(b) > 0.5; }));
  CHECK(record->check().scoreError ==
        doctest::Approx(std::pow(means[0] - means[1], 2) / 4).scale(0).epsilon(1e-4));
}
