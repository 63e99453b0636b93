#include "farrier/study.hpp"

#include <doctest/doctest.h>

#include <set>

#include "farrier/error.hpp"
#include "numerics/moments.hpp"
#include "numerics/random.hpp"

using namespace farrier;
using doctest::Approx;

TEST_CASE("a summary matches the arithmetic done by hand") {
  const auto [scores, pairs] = summarizeScores({{4, 2, {8, 1, 4, 3, 2, 2, 2, 4}}, {{0, 1}}});
  CHECK(scores[0].mean.estimate == 4);
  CHECK(scores[0].mean.se.value_or(0) == Approx(std::sqrt(26.0 / 3 / 4)));
  CHECK(scores[0].median.estimate == 3.5);
  CHECK(scores[0].lowerQuartile == 2.5);
  CHECK(scores[0].upperQuartile == 5);
  CHECK(pairs[0].ratioOfMeans.value_or(StudyEstimate{}).estimate == Approx(1.6));
  CHECK(pairs[0].meanRatio.value_or(StudyEstimate{}).estimate == Approx(7.25 / 4));
  CHECK(pairs[0].shareBelow.estimate == 0.5);
}

TEST_CASE("standard errors match the spread of their estimates over repeated studies") {
  Random random(1);
  std::array<std::vector<double>, 3> estimates;
  std::array<std::vector<double>, 3> errors;
  for (int study = 0; study < 2000; ++study) {
    Matrix scores = Matrix::zeros(200, 2);
    for (int i = 0; i < scores.rows; ++i) {
      scores(i, 1) = random.exponential();
      scores(i, 0) = 2 * scores(i, 1) + random.exponential();
    }
    const ScoreSummaries summary = summarizeScores({scores, {{0, 1}}});
    const std::array statistics{summary.scores[0].mean, summary.scores[0].median,
                                summary.pairs[0].ratioOfMeans.value_or(StudyEstimate{})};
    for (std::size_t k = 0; k < statistics.size(); ++k) {
      estimates[k].push_back(statistics[k].estimate);
      errors[k].push_back(statistics[k].se.value_or(0));
    }
  }
  // A standard deviation of 2,000 values is itself known to 1.6%.
  for (std::size_t k = 0; k < errors.size(); ++k) {
    CHECK(average(errors[k]) / std::sqrt(sampleVariance(estimates[k])) == Approx(1).epsilon(0.06).scale(0));
  }
}

TEST_CASE("one data set has no standard error, and a baseline of 0 no ratio") {
  const auto [scores, pairs] = summarizeScores({{1, 2, {3, 0}}, {{0, 1}}});
  CHECK(scores[0].median.estimate == 3);
  CHECK_FALSE(scores[0].mean.se);
  CHECK_FALSE(scores[0].median.se);
  CHECK_FALSE(pairs[0].ratioOfMeans);
  CHECK_FALSE(pairs[0].meanRatio);
}

TEST_CASE("a longer study extends a shorter one, and a neighbouring seed shares no data set") {
  const std::vector<Seed> seeds = planStudy({100, 1}).seeds;
  CHECK(std::ranges::equal(planStudy({10, 1}).seeds, std::span(seeds).first(10)));
  std::set<Seed> distinct(seeds.begin(), seeds.end());
  for (const Seed seed : planStudy({100, 2}).seeds) distinct.insert(seed);
  CHECK(distinct.size() == 200);
}

TEST_CASE("an assessment matches the arithmetic done by hand") {
  const PosteriorMargins fit{.mean = {4, 1, 0},
                             .sd = {1, 2, 0},
                             .lower = {2, 0.5, 0},
                             .upper = {6, 3, 0},
                             .draws = Matrix{3, 2, {5, 1, 0, 2, 0, 0}}};
  const PosteriorAssessment result = assessPosterior({fit, {5, 0, 0}, {0.5, 1, 9}});
  CHECK(result.squaredError == 2);
  CHECK(result.totalVariance == 5);
  CHECK(result.squaredDistance == 7);
  CHECK(result.covered == std::vector<double>{1, 0, 1});
  CHECK(result.trueValues == std::vector<double>{0, 5});
  CHECK(result.coverage == std::vector<double>{0.5, 1});
  CHECK(result.massBeyond == std::vector<double>{1, 0.5, 0});
}

TEST_CASE("an assessment refuses a truth of another length, and radii without draws") {
  const PosteriorMargins fit{{0}, {1}, {-2}, {2}};
  CHECK_THROWS_AS(assessPosterior({fit, {0, 0}}), Error);
  CHECK_THROWS_AS(assessPosterior({fit, {0}, {1}}), Error);
}
