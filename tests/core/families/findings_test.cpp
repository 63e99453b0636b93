#include <doctest/doctest.h>

#include "families/simulated.hpp"
#include "farrier/predictive_check.hpp"
#include "farrier/select_predictors.hpp"

using namespace farrier;
using namespace farrier::testing;

TEST_CASE("every family is carried to a finding, with its offset, trials or strata and with weights") {
  for (const Family family : allFamilies()) {
    INFO(nameOf(family));
    auto options = simulatedOptions<RegressionOptions>(family, 90, 3);
    options.weights.emplace();
    for (int i = 0; i < 90; ++i) options.weights->push_back(i % 9 == 0 ? 0 : 1);
    options.chains = 1;
    options.targetEss = 20;
    options.maxIterations = 200;
    options.loo = options.sensitivity = true;
    const RegressionFit fit = fitRegression(options);
    CHECK(fit.loo->pointwise.size() == 90);
    CHECK(fit.sensitivity->alternatives[0].mean.size() == fit.coefficients.mean.size());

    const Selection selection = selectPredictors({{.regression = options, .folds = 2}, 3, fit.model});
    // The longest list has every column, so it is the full model.
    CHECK(std::abs(selection.path.difference[2]) < 0.01 * selection.full.estimate);
    CHECK(readModel(writeModel(selection.model)).names == selection.model.names);

    const PredictiveCheck check = predictiveCheck({fit.model,
                                                   options.x,
                                                   options.y,
                                                   {},
                                                   options.offset,
                                                   options.weights,
                                                   options.trials,
                                                   options.status,
                                                   options.strata});
    CHECK(check.rows == 80);
    CHECK(check.fits);
  }
}
