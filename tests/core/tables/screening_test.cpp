#include "farrier/screening.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

#include "farrier/error.hpp"

namespace farrier {
namespace {

using Numbers = std::vector<double>;
using enum EstimateFault;

Numbers repeated(const Numbers& values, int times) {
  Numbers all;
  for (int k = 0; k < times; ++k) all.insert(all.end(), values.begin(), values.end());
  return all;
}

Numbers evenly(double from, double step, int count) {
  Numbers values;
  for (int i = 0; i < count; ++i) values.push_back(from + i * step);
  return values;
}

ColumnScreening screened(const Numbers& values) {
  return screenColumns({.x = {static_cast<int>(values.size()), 1, values}});
}

Numbers codesIn(Numbers values, const Numbers& added = {}) {
  values.insert(values.end(), added.begin(), added.end());
  Numbers codes;
  for (const SuspectedCode& code : screened(values).codes) codes.push_back(code.value);
  std::ranges::sort(codes);
  return codes;
}

std::vector<std::pair<int, EstimateFault>> faultsOf(const PrepareEstimatesOptions& options) {
  std::vector<std::pair<int, EstimateFault>> faults;
  for (const auto [row, fault] : prepareEstimates(options).unusable) faults.emplace_back(row, fault);
  return faults;
}

double firstError(const PrepareEstimatesOptions& options) {
  return prepareEstimates(options).se.value_or(Numbers{0})[0];
}

TEST_CASE("codes for a missing value are found") {
  const Numbers centred = evenly(-2.95, 0.1, 60);
  const Numbers ages = evenly(20, 1, 61);
  CHECK(codesIn(repeated({1, 2}, 20), {-9}) == Numbers{-9});
  CHECK(codesIn(repeated({0, 1}, 20), {9}) == Numbers{9});
  CHECK(codesIn(repeated({0, 1}, 20), {50, 50}) == Numbers{50});
  CHECK(codesIn(repeated({1, 2}, 20), {-1, -1}) == Numbers{-1});
  CHECK(codesIn(repeated({1, 2, 3, 4, 5}, 10), {8, 9, 9, 9}) == Numbers{8, 9});
  CHECK(codesIn(centred, {-9, -9}) == Numbers{-9});
  CHECK(codesIn(centred, {-99.9}) == Numbers{-99.9});
  CHECK(codesIn(centred, repeated({-999, 999}, 3)) == Numbers{-999, 999});
  CHECK(codesIn(centred, {1234, 1234}) == Numbers{1234});
  CHECK(codesIn(ages, {99, 99, 99}) == Numbers{99});
  CHECK(codesIn(ages, {-9, -8, -8}) == Numbers{-9, -8});
  CHECK(codesIn(evenly(0, 1000.5, 80), {-9}) == Numbers{-9});
  CHECK(codesIn(evenly(100, 1, 50), {0, 0, 0}) == Numbers{0});
}

TEST_CASE("scales, doses and lone signals are not codes") {
  for (const Numbers& levels : {Numbers{-1, 1},
                                {-1, 0, 1},
                                {-1, 0, 1, 2},
                                {4, 6, 8},
                                {1, 3, 9},
                                {0, 1, 7},
                                {0, 1, 10},
                                {0, 0.1, 1, 10, 100},
                                evenly(0, 1, 10),
                                evenly(-9, 1, 19),
                                {0, 99}}) {
    CAPTURE(levels.back());
    CHECK(codesIn(repeated(levels, 12)).empty());
  }
  CHECK(codesIn(repeated({0, 0, 0, 0.02}, 10), {1, 1, 1}).empty());
  CHECK(codesIn(evenly(-2.95, 0.1, 60), {-9}).empty());
  CHECK(codesIn(evenly(-2.95, 0.1, 60), {14.37, 14.37, 14.37}).empty());
}

TEST_CASE("under one column in a thousand of rounded, skewed measurements is taken to hold a code") {
  std::mt19937 random(1);
  const auto uniform = [&] { return (static_cast<double>(random()) + 0.5) / 4294967296.0; };
  int alarms = 0;
  for (int column = 0; column < 6000; ++column) {
    const double scale = std::pow(2.0, column % 6 - 1);
    Numbers values(30 + column % 7 * 40);
    for (double& value : values) {
      const double first = uniform();
      value = std::round(scale * (column % 5 < 3 ? -std::log(first) : std::log(first / uniform())));
    }
    alarms += static_cast<int>(!codesIn(values).empty());
  }
  CHECK(alarms < 6);
}

TEST_CASE("a column that counts the rows is found in any order, and with gaps") {
  Numbers numbers = evenly(1001, 1, 40);
  std::rotate(numbers.begin(), numbers.begin() + 17, numbers.end());
  numbers.erase(numbers.begin() + 3, numbers.begin() + 9);
  CHECK(screened(numbers).serial == std::vector{0});
  CHECK(screened(evenly(5, 5, 40)).serial.empty());
  CHECK(screened(repeated(numbers, 2)).serial.empty());
  CHECK(screened(repeated(numbers, 2)).wholeNumbers == std::vector{0});
  CHECK(screened(evenly(0.5, 1, 40)).wholeNumbers.empty());
}

TEST_CASE("limits, statistics and p-values give the errors of the normal table") {
  const auto isAbout = [](double value) { return doctest::Approx(value).epsilon(1e-6); };
  CHECK(firstError({.y = {1}, .lower = Numbers{1 - 0.979982}, .upper = Numbers{1.979982}}) == isAbout(0.5));
  CHECK(firstError({.y = {0}, .lower = Numbers{-1.644854}, .upper = Numbers{1.644854}, .limitsLevel = 0.9}) ==
        isAbout(1));
  CHECK(firstError({.y = {2}, .lower = Numbers{1}, .upper = Numbers{4}, .scale = EstimateScale::ratio}) ==
        isAbout(0.693147 / 1.959964));
  CHECK(firstError({.y = {-3}, .statistic = Numbers{-2}}) == 1.5);
  CHECK(firstError({.y = {-2.575829}, .p = Numbers{0.01}}) == isAbout(1));
  CHECK(firstError({.y = {37.0657879}, .p = Numbers{1e-300}}) == isAbout(1));
}

TEST_CASE("a row that gives no usable error is listed with its fault") {
  using Listed = std::vector<std::pair<int, EstimateFault>>;
  CHECK(faultsOf({.y = {1, 1, 1, 0, 1}, .p = Numbers{0, 1, -9, 0.5, 0.5}}) ==
        Listed{{0, noError}, {1, noError}, {2, pOutOfRange}, {3, noError}});
  CHECK(faultsOf({.y = {0, 2, 2, 2},
                  .lower = Numbers{1, 0, 3, 3},
                  .upper = Numbers{2, 3, 1, 4},
                  .scale = EstimateScale::ratio}) ==
        Listed{{0, ratioNotPositive}, {1, limitNotPositive}, {2, limitsOutOfOrder}, {3, outsideLimits}});
  CHECK(faultsOf({.y = {0, 1, 1, 1, 1e20}, .se = Numbers{1e-17, 1, 2, 1e14, 1}}) ==
        Listed{{0, errorTooSmall}, {3, errorTooLarge}, {4, tooFar}});
  CHECK(faultsOf({.y = {0, 1, 1}, .se = Numbers{1e-9, 1, 2}}).empty());
}

TEST_CASE("ratios are told from effects, shares and large measurements") {
  const auto evidence = [](const Numbers& y) { return prepareEstimates({.y = y}).ratios; };
  CHECK(evidence(evenly(0.6, 0.05, 20)) == RatioEvidence::likely);
  CHECK(evidence(evenly(-0.2, 0.1, 20)) == RatioEvidence::none);
  CHECK(evidence(evenly(0.6, 0.01, 20)) == RatioEvidence::possible);
  CHECK(evidence(evenly(20, 1, 20)) == RatioEvidence::possible);
}

TEST_CASE("the wrong kind of column is refused or doubted") {
  const Numbers y = evenly(-1, 0.3, 8);
  CHECK_THROWS_AS(prepareEstimates({.y = y, .scale = EstimateScale::ratio}), Error);
  CHECK_THROWS_AS(prepareEstimates({.y = y, .p = evenly(0.2, 0.5, 8)}), Error);
  CHECK_THROWS_AS(prepareEstimates({.y = y, .lower = y}), Error);
  CHECK_THROWS_AS(prepareEstimates({.y = y, .se = 1.0, .statistic = y}), Error);
  CHECK(prepareEstimates({.y = y, .statistic = evenly(1, 1, 8)}).warnings.at(0).code == "unsigned-statistic");
  CHECK(prepareEstimates({.y = {2, 4, 6}, .lower = Numbers{1, 2, 3}, .upper = Numbers{4, 8, 12}})
            .warnings.at(0)
            .code == "lopsided-limits");
}

}  // namespace
}  // namespace farrier
