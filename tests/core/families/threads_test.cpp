#include "jobs/threads.hpp"

#include <doctest/doctest.h>

#include <latch>

#include "families/simulated.hpp"
#include "farrier/covariance.hpp"
#include "farrier/cross_validate.hpp"
#include "support/fixture.hpp"

using namespace farrier;
using namespace farrier::testing;

TEST_CASE("tasks run at the same time, and the failure of the lowest is the one that is thrown") {
  std::latch allStarted(3);
  const auto work = [&](int index) {
    if (index < 3) allStarted.arrive_and_wait();
    if (index > 0) throw Error("invalid-data", "task " + std::to_string(index));
  };
  CHECK(errorOf([&] { forEachIndex(100, 3, work, [] {}); }) == "task 1");
}

TEST_CASE("one seed gives one result on any number of threads") {
  auto options = simulatedOptions<RegressionOptions>(Family::poisson, 30, 3);
  options.targetEss = 20;
  options.maxIterations = 100;
  const auto resultsOn = [&](int threads) {
    options.threads = threads;
    return std::array{fitRegression(options).coefficients.mean,
                      crossValidate({.regression = options, .folds = 3}).methods[0].predictions,
                      fitCovariance({.x = options.x, .targetEss = 20, .threads = threads}).covariance.values};
  };
  const auto alone = resultsOn(1);
  CHECK(resultsOn(3) == alone);
  CHECK(resultsOn(0) == alone);
  CHECK(errorOf([&] { resultsOn(-1); }).starts_with("threads must be"));
}
