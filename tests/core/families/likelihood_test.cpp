#include <doctest/doctest.h>

#include "families/concordance.hpp"
#include "families/curvature.hpp"
#include "families/simulated.hpp"
#include "farrier/lasso.hpp"
#include "numerics/ordering.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"

using namespace farrier;
using namespace farrier::testing;
using doctest::Approx;
using Numbers = std::vector<double>;

namespace {

/// A family's likelihood of 20 rows, at some linear predictor.
struct Point {
  explicit Point(Family family)
      : outcome(outcomeOf(simulatedOptions<LassoOptions>(family, rows, 2), rows)),
        own(definitionOf(family).nullFit(outcome).own) {
    Random random(1);
    eta.resize(static_cast<std::size_t>(rows) * definitionOf(family).predictors(outcome.classes));
    for (double& value : eta) value = random.normal();
  }

  static constexpr int rows = 20;
  Outcome outcome;
  Numbers own, eta;
};

double logLikelihood(const Outcome& outcome, const Numbers& eta, const Numbers& own = {}) {
  const auto likelihood = definitionOf(outcome.family).likelihood(outcome);
  return likelihood->value(eta, own) + likelihood->remainder(own);
}

}  // namespace

TEST_CASE("each family's score and curvature are the derivatives of its log likelihood") {
  constexpr double step = 1e-4;
  for (const Family family : allFamilies()) {
    CAPTURE(nameOf(family));
    const Point point(family);
    const auto likelihood = definitionOf(family).likelihood(point.outcome);
    Numbers score(point.eta.size()), curvature(point.eta.size());
    const double middle = likelihood->expand(point.eta, point.own, score, curvature);
    const Curvature products(definitionOf(family), *likelihood, point.eta, point.own);
    for (std::size_t i = 0; i < point.eta.size(); ++i) {
      const auto moved = [&](double by) {
        Numbers eta = point.eta;
        eta[i] += by;
        return likelihood->value(eta, point.own);
      };
      const double bend = (2 * middle - moved(step) - moved(-step)) / square(step);
      CHECK(score[i] == Approx((moved(step) - moved(-step)) / (2 * step)).epsilon(1e-6));
      CHECK(curvature[i] == Approx(bend).epsilon(1e-4));
      CHECK(products.times(Numbers{1}, i)[i] == Approx(bend).epsilon(1e-4));
    }
  }
}

TEST_CASE("a weight of 2 gives the likelihood of that row twice") {
  for (const Family family : allFamilies()) {
    CAPTURE(nameOf(family));
    Point point(family);
    std::vector<int> rows = indicesUpTo(Point::rows);
    rows.insert(rows.end(), {0, 1, 2, 3, 3});
    Numbers eta;
    for (std::size_t first = 0; first < point.eta.size(); first += Point::rows) {
      for (const int row : rows) eta.push_back(point.eta[first + row]);
    }
    const double repeated = logLikelihood(selectRows(point.outcome, rows), eta, point.own);
    point.outcome.weights.resize(Point::rows);
    for (const int row : rows) ++point.outcome.weights[row];
    CHECK(logLikelihood(point.outcome, point.eta, point.own) == Approx(repeated).epsilon(1e-12));
  }
}

TEST_CASE("the likelihood of classes is the product of their predicted probabilities") {
  for (const Family family : {Family::ordinal, Family::multinomial}) {
    const Point point(family);
    double expected = 0;
    for (int i = 0; i < Point::rows; ++i) {
      Numbers eta;
      for (std::size_t k = i; k < point.eta.size(); k += Point::rows) eta.push_back(point.eta[k]);
      expected +=
          std::log(definitionOf(family).probabilities(eta, point.own)[static_cast<int>(point.outcome.y[i])]);
    }
    CHECK(logLikelihood(point.outcome, point.eta, point.own) == Approx(expected).epsilon(1e-12));
  }
}

TEST_CASE("small likelihoods match calculations by hand") {
  // With theta = 2 and mean 3, P(y = 1) = 2 * 0.4^2 * 0.6.
  CHECK(logLikelihood({Family::negativeBinomial, {1}}, {std::log(3)}, {std::log(2)}) ==
        Approx(std::log(0.192)));
  // Risks 1, 2, 3 and 4. The first two events are tied, the third row is censored, and the last is alone.
  Outcome times{.family = Family::cox, .y = {1, 1, 2, 3}, .status = {1, 1, 0, 1}};
  const Numbers eta{0, std::numbers::ln2, std::log(3), std::log(4)};
  CHECK(logLikelihood(times, eta) == Approx(std::log(2 / (10 * 8.5))));
  times.ties = Ties::breslow;
  CHECK(logLikelihood(times, eta) == Approx(std::log(2 / 100.0)));
  CHECK(logLikelihood(times, {3000, 3000 + std::log(2), 0, -3000}) == Approx(std::log(2 / 9.0)));
}

TEST_CASE("the interval for a new count is the tabulated one") {
  const NoiseDraws geometric{.own = {1, 1, {0}}};
  CHECK(definitionOf(Family::poisson).predictive({}, 0.95)(Numbers{std::log(10)}) == std::pair(4.0, 17.0));
  // With theta = 1 and mean 9, P(y > k) = 0.9^(k + 1).
  CHECK(definitionOf(Family::negativeBinomial).predictive(geometric, 0.5)(Numbers{std::log(9)}) ==
        std::pair(2.0, 13.0));
}

TEST_CASE("the concordance is that of all pairs, counted one by one") {
  Point point(Family::cox);
  Outcome& outcome = point.outcome;
  for (int i = 0; i < Point::rows; ++i) {
    point.eta[i] = std::round(point.eta[i]);
    outcome.weights.push_back(1 + i % 3);
  }
  double right = 0;
  double all = 0;
  for (int i = 0; i < Point::rows; ++i) {
    for (int j = 0; j < Point::rows; ++j) {
      const bool outlives =
          outcome.y[j] > outcome.y[i] || (outcome.y[j] == outcome.y[i] && outcome.status[j] == 0);
      if (outcome.status[i] == 0 || !outlives || outcome.strata.ofRow[i] != outcome.strata.ofRow[j]) continue;
      all += outcome.weights[i] * outcome.weights[j];
      right += outcome.weights[i] * outcome.weights[j] *
               (point.eta[i] > point.eta[j]    ? 1
                : point.eta[i] == point.eta[j] ? 0.5
                                               : 0);
    }
  }
  CHECK(concordance(outcome, point.eta).estimate == Approx(right / all).epsilon(1e-12));
}

TEST_CASE("each family's lasso meets the conditions for a minimum") {
  constexpr int rows = 60;
  constexpr int columns = 8;
  constexpr double penalty = 0.08;
  for (const Family family : allFamilies()) {
    const FamilyDefinition& definition = definitionOf(family);
    if (definition.traits.lassoFamily) continue;
    CAPTURE(nameOf(family));
    auto options = simulatedOptions<LassoOptions>(family, rows, columns);
    options.penalty = penalty;
    options.standardize = false;
    options.pathLength = 5;
    options.pathRatio = 0.1;
    const LassoFit fit = fitLasso(options);
    CHECK(fit.warnings.empty());
    const Outcome outcome = outcomeOf(options, rows);
    const LinearPredictor& linear = *fit.model.linear;
    const auto objective = [&](const Numbers& beta, const Numbers& own) {
      Numbers eta;
      double size = 0;
      for (const double baseline : linear.baselines.value_or(Numbers{linear.baseline})) {
        for (int i = 0; i < rows; ++i) eta.push_back(baseline + outcome.offsetAt(i));
      }
      for (int entry = 0; entry < std::ssize(beta); ++entry) {
        const auto [predictor, j] = std::div(entry, columns);
        for (int i = 0; i < rows; ++i)
          eta[predictor * rows + i] += beta[entry] * (options.x(i, j) - linear.center[j]);
        size += std::abs(beta[entry]);
      }
      return penalty * size - logLikelihood(outcome, eta, own) / rows;
    };
    Numbers beta = fit.coefficients.estimate;
    Numbers own = linear.parameters.value_or(Numbers{});
    CHECK(std::ranges::count(beta, 0) > 0);
    CHECK(std::ranges::count(beta, 0) < std::ssize(beta));
    const double least = objective(beta, own);
    for (Numbers* list : {&beta, &own}) {
      for (double& value : *list) {
        const double found = value;
        for (const double step : {-1e-3, 1e-3}) {
          value = found + step;
          CHECK(objective(beta, own) > least);
        }
        value = found;
      }
    }
  }
}
