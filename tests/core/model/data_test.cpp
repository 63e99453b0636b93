#include "data/columns.hpp"

#include <doctest/doctest.h>

#include "data/standardize.hpp"
#include "farrier/medians.hpp"
#include "numerics/scalar.hpp"
#include "support/fixture.hpp"

using namespace farrier;
using doctest::Contains;
using testing::errorOf;
using Numbers = std::vector<double>;
using Names = std::vector<std::string>;

TEST_CASE("standardising gives mean 0 and sample standard deviation 1, whatever the offset") {
  Matrix x{3, 2, {1, 3, 5, 1e12 - 4, 1e12, 1e12 + 4}};
  const Standardization result = standardize(x);
  CHECK(x.values == Numbers{-1, 0, 1, -1, 0, 1});
  CHECK(result.center == Numbers{3, 1e12});
  CHECK(result.scale == Numbers{2, 4});
}

TEST_CASE("a column that varies only by rounding becomes zeros and is named") {
  Matrix x{3, 2, {0.1 + 0.2, 0.3, 0.3, 1e-30, 2e-30, 3e-30}};
  std::vector<Warning> warnings;
  warnOfConstantColumns(standardize(x), Names{"flat", "tiny"}, warnings);
  CHECK(x(0, 0) == 0);
  CHECK(x(2, 1) == doctest::Approx(1));
  REQUIRE(warnings.size() == 1);
  CHECK(warnings[0].message.text().starts_with("\"flat\" has"));
}

TEST_CASE("each fault in the data is refused by name") {
  const auto fault = [](Numbers y, Names names = {"a", "b"}) {
    return doctest::String(
        errorOf([&] { checkRegressionData({3, 2, {1, 2, 3, 4, 5, 7}}, y, names); }).c_str());
  };
  CHECK(fault({1, 2, 3}) == "");
  CHECK(fault({1, 2}) == Contains("each of the 3 rows of x; received 2"));
  CHECK(fault({1, notANumber, 3}) == Contains("y[1] must be a finite number"));
  CHECK(fault({2, 2, 2}) == Contains("2 in every row"));

  CHECK(fault({1, 2, 3}, {"a"}) == Contains("each of the 2 columns"));
  CHECK(fault({1, 2, 3}, {"a", "a"}) == Contains("\"a\" twice"));
}

TEST_CASE("columns are found by name or index, once each") {
  const auto resolve = [](std::vector<ColumnRef> refs) { return resolveColumns("u", refs, Names{"a", "b"}); };
  CHECK(resolve({"b", 0, 1}) == std::vector{1, 0});
  CHECK(errorOf([&] { resolve({"c"}); }).ends_with("received \"c\"."));
  CHECK(errorOf([&] { resolve({2}); }).ends_with("from 0 to 1; received 2."));
}

TEST_CASE("missing values take the median of the observed ones") {
  const FilledMatrix filled = fillMedians({{4, 2, {9, notANumber, 1, 2, notANumber, 4, notANumber, 1}}});
  CHECK(filled.medians == Numbers{2, 2.5});
  CHECK(filled.x.values == Numbers{9, 2, 1, 2, 2.5, 4, 2.5, 1});
  CHECK(
      errorOf([] { fillMedians({{1, 2, {1, notANumber}}}); }).starts_with("No value is observed in \"x2\""));
}
