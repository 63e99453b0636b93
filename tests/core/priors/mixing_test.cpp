#include <doctest/doctest.h>

#include <algorithm>

#include "priors/catalogue.hpp"
#include "support/fixture.hpp"

using namespace farrier;
using testing::errorOf;

TEST_CASE("each distribution function is the integral of its density") {
  for (const std::string& name : priorNames()) {
    CAPTURE(name);
    const auto mixing = OpenPrior({.name = name}).mixing();
    if (name == "normal") continue;
    const double step = 1e-3;
    double integral = mixing->cdf(-60);
    for (int i = 0; i < 160'000; ++i) {
      integral += step * std::exp(mixing->logDensity(-60 + (i + 0.5) * step));
      if (i % 500 == 0) CHECK(std::abs(integral - mixing->cdf(-60 + (i + 1) * step)) < 1e-7);
    }
    CHECK(std::abs(integral - 1) < 1e-7);
  }
}

TEST_CASE("draws of u and of log u follow the distribution function") {
  const int count = 40'000;
  for (const std::string& name : priorNames()) {
    CAPTURE(name);
    const auto mixing = OpenPrior({.name = name}).mixing();
    Random random(1);
    for (const double logU : {-20.0, -6.0, -2.0, -0.3, 0.5, 2.0, 6.0}) {
      int belowByLog = 0;
      int below = 0;
      for (int i = 0; i < count; ++i) {
        belowByLog += mixing->drawLog(random) <= logU ? 1 : 0;
        below += mixing->draw(random) <= std::exp(logU) ? 1 : 0;
      }
      const double p = mixing->cdf(logU);
      const double allowed = 4.5 * std::sqrt(count * p * (1 - p)) + 1;
      CHECK(std::abs(belowByLog - count * p) < allowed);
      CHECK(std::abs(below - count * p) < allowed);
    }
  }
}

TEST_CASE("a sparsity parameter is learnt only when it is left out") {
  CHECK(OpenPrior({.name = "discrete-mixture"}).learnt() != nullptr);
  CHECK(OpenPrior({.name = "discrete-mixture", .w = 0.2}).learnt() == nullptr);
  CHECK(OpenPrior({.name = "neg"}).resolved().shape == 1);
}

TEST_CASE("a wrong name, range or parameter is refused by name") {
  const auto messageFor = [](const Prior& prior) { return errorOf([&] { OpenPrior{prior}.mixing(); }); };
  CHECK(messageFor({.name = "horshoe"}).ends_with("received \"horshoe\"."));
  CHECK(messageFor({.name = "student-t", .df = -1}) == "prior.df must be from 0.2 to 100; received -1.");
  CHECK(messageFor({.name = "laplace", .w = 0.5}).starts_with("prior.w must be left out"));
}
