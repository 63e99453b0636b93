#include <doctest/doctest.h>

#include <cmath>
#include <fstream>
#include <sstream>

#include "farrier/model.hpp"
#include "support/fixture.hpp"

using namespace farrier;

namespace {

Model storedModel(const std::string& name) {
  std::stringstream text;
  text << std::ifstream("models/" + name + ".json").rdbuf();
  return readModel(text.str());
}

}  // namespace

TEST_CASE("a model that was saved in JavaScript predicts in C++, and keeps its encoding") {
  const Model model = storedModel("regression-v1");
  CHECK(predict({model, {1, 2, {5, 0.5}}}).predictiveUpper->at(0) == doctest::Approx(12.776445));
  CHECK(readModel(writeModel(model)).encoding->predictors.at(1).levels ==
        model.encoding->predictors.at(1).levels);
}

TEST_CASE("a survival model of format 2 gives the curve that follows from its numbers") {
  const Prediction result = predict({.model = storedModel("cox-v2"),
                                     .x = {1, 1, {3}},
                                     .cluster = Labels{"north"},
                                     .strata = Labels{"b"},
                                     .times = {{0.5, 2}}});
  CHECK(result.mean[0] == doctest::Approx(std::exp(1.25)));
  CHECK(result.survival->values[0] == 1);
  CHECK(result.survival->values[1] == doctest::Approx(std::exp(-std::exp(1.25 - 2))));
}

TEST_CASE("writing what was read changes nothing, and uses the latest format") {
  for (const std::string name : {"regression-v1", "kernel-v1", "covariance-v1", "cox-v2"}) {
    const std::string text = writeModel(storedModel(name));
    CHECK(writeModel(readModel(text)) == text);
    CHECK(text.starts_with(R"({"format":"farrier-model","version":3)"));
  }
}

TEST_CASE("nesting of any depth is refused, and does not overflow the stack") {
  const std::string deep = std::string(200'000, '[') + std::string(200'000, ']');
  CHECK(testing::errorOf([&] { readModel(deep); }).starts_with("This is not a farrier model"));
}
