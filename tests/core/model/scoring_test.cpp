#include "families/scoring.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <map>

#include "accuracy/folds.hpp"
#include "numerics/moments.hpp"
#include "numerics/random.hpp"
#include "support/fixture.hpp"

using namespace farrier;
using doctest::Approx;
using Numbers = std::vector<double>;

TEST_CASE("each score matches a calculation by hand") {
  CHECK(rootMeanSquaredError(Numbers{1, 2, 6}, Numbers{2, 2, 4}).value == Approx(std::sqrt(5.0 / 3)));
  CHECK(rSquared(Numbers{1, 2, 6}, Numbers{2, 2, 4}).value == Approx(1 - 5.0 / 14));
  CHECK(logLoss(Numbers{1, 0}, Numbers{0.5, 0.75}).value == Approx(std::log(8) / 2));
  // Of the six pairs, four are in order and one is tied.
  CHECK(areaUnderCurve(Numbers{0, 0, 1, 0, 1}, Numbers{0.1, 0.4, 0.4, 0.6, 0.9}).estimate == Approx(4.5 / 6));
}

TEST_CASE("perfect and hopeless predictions have finite scores") {
  const Numbers y{0, 1, 1, 0};
  CHECK(toScore(rootMeanSquaredError(y, y)).se == 0);
  CHECK(toScore(rSquared(y, y)).estimate == 1);
  CHECK(logLoss(y, Numbers{1, 0, 0, 1}).value == Approx(34.538776));
}

TEST_CASE("a score that overflows is refused") {
  CHECK(testing::errorOf([] {
          toScore(rSquared(Numbers{0, 1, 2}, Numbers{0, 1, 1e200}));
        }).starts_with("The held-out errors are too large"));
}

TEST_CASE("each standard error is the spread of its score over data sets") {
  Random random(1);
  std::map<std::string, std::pair<Numbers, Numbers>> samples;
  for (int set = 0; set < 2000; ++set) {
    Numbers y, good, rough, label, probability;
    for (int i = 0; i < 300; ++i) {
      good.push_back(random.normal());
      y.push_back(good[i] + random.normal());
      rough.push_back(good[i] + 0.4 * random.normal());
      probability.push_back(logistic(good[i] - 1));
      label.push_back(random.uniform() < probability[i] ? 1 : 0);
    }
    for (const auto& [name, score] :
         {std::pair{"rmse", toScore(rootMeanSquaredError(y, good))},
          {"r2", toScore(rSquared(y, good))},
          {"difference", toScore(rootMeanSquaredError(y, rough) - rootMeanSquaredError(y, good))},
          {"log loss", toScore(logLoss(label, probability))},
          {"auc", areaUnderCurve(label, probability)}}) {
      samples[name].first.push_back(score.estimate);
      samples[name].second.push_back(score.se);
    }
  }
  for (const auto& sample : samples) {
    CAPTURE(sample.first);
    const auto& [estimates, errors] = sample.second;
    // The spread of 2,000 values is itself uncertain by 1.6%.
    CHECK(average(errors) == Approx(std::sqrt(sampleVariance(estimates))).epsilon(0.06).scale(0));
  }
}

TEST_CASE("folds are even in size and in each class, and depend on the seed") {
  Numbers y(23);
  std::fill_n(y.begin() + 4, 7, 1);
  const Folds folds({Family::logistic, y}, 5, 10, 1);
  for (int fold = 0; fold < 5; ++fold) {
    const std::vector<int> rows = folds.heldOut(fold);
    const auto ones = std::ranges::count_if(rows, [&](int row) { return y[row] == 1; });
    CHECK((rows.size() == 4 || rows.size() == 5));
    CHECK((ones == 1 || ones == 2));
    CHECK(folds.training(fold).size() == 23 - rows.size());
  }
  CHECK(folds.foldOfRow() != Folds({Family::logistic, y}, 5, 10, 2).foldOfRow());
}
