// A program that follows the manual of 0.2.0: each function of the JavaScript library, by the same names.
#include <cmath>
#include <cstdlib>
#include <farrier/compare_priors.hpp>
#include <farrier/covariance.hpp>
#include <farrier/cross_validate.hpp>
#include <farrier/error.hpp>
#include <farrier/impute.hpp>
#include <farrier/kernel.hpp>
#include <farrier/lasso.hpp>
#include <farrier/medians.hpp>
#include <farrier/model_average.hpp>
#include <farrier/predictive_check.hpp>
#include <farrier/select_predictors.hpp>
#include <farrier/shrink.hpp>
#include <farrier/simulate_means.hpp>
#include <farrier/simulate_regression.hpp>
#include <farrier/simulate_returns.hpp>
#include <farrier/simulate_sinc.hpp>
#include <farrier/study.hpp>
#include <farrier/theory.hpp>
#include <iostream>
#include <numbers>
#include <source_location>

namespace {

using namespace farrier;

void check(bool holds, std::source_location place = std::source_location::current()) {
  if (holds) return;
  std::cerr << "The check on line " << place.line() << " failed.\n";
  std::exit(1);
}

bool near(double value, double expected, double tolerance) { return std::abs(value - expected) <= tolerance; }

void messages() {
  try {
    shrink({.y = {1}, .tau = -1});
    check(false);
  } catch (const Error& error) {
    check(error.code() == "invalid-option" && !std::string(error.what()).empty() &&
          !error.message().parts().empty());
  }
}

void means() {
  check(near(shrink({{10}, 0.05, Prior{"horseshoe"}}).mean[0], 9.79, 0.01));
  check(near(priorDensity({.prior = {.name = "normal"}, .theta = {0}}).theta[0], 0.39894, 1e-4));
  check(simulateMeans().theta.size() == 1000);
  const SimulatedMeans data = simulateMeans({.n = 30, .signals = {{SignalGroup{.count = 3, .size = 10}}}});
  const MeansFit fit = fitMeans({.y = data.y, .se = 1.0, .center = Center{0.0}, .tau = TauRule::bayes});
  check(near(fit.mean[0], 10, 3) && estimationError({fit.mean, data.theta}).squared < 30);
  check(assessPosterior({.fit = {fit.mean, fit.sd, fit.lower, fit.upper}, .truth = data.theta})
            .covered.size() == 30);
  check(meansLikelihood({.y = data.y, .tau = {0.1, 1}, .sigma = {1}}).logJoint.rows == 2);

  check(comparePriors({.y = data.y, .se = 1.0, .priors = {{Prior{}, Prior{"normal"}}}}).verdict ==
        SparsityVerdict::sparse);
}

void theory() {
  check(near(sparseRates({100, 10}).minimax, 20 * std::numbers::ln10, 1e-9));
  check(near(shrinkageThreshold({.tau = 0.05}).half.value(), 3.52, 0.01));
  check(shrinkagePosterior({.y = 8, .kappa = {0.5}}).mean < 0.1);
  check(laplaceMode({{3}, 1}) == std::vector<double>{2});
}

void regression() {
  const SimulatedRegression data = simulateRegression({.n = 30, .p = 3, .coefficients = {{4}}});
  const RegressionOptions options{
      .x = data.x, .y = data.y, .unpenalized = {ColumnRef{2}, ColumnRef{"x2"}}, .chains = 2, .targetEss = 50};
  const RegressionFit fit = fitRegression(options);
  check(near(fit.coefficients.mean[0], 4, 1));
  check(readModel(writeModel(fit.model)).names == fit.model.names);
  check(predict({fit.model, data.x}).predictiveUpper->size() == 30);

  const Model own{
      .kind = "lasso", .names = {"a"}, .linear = LinearPredictor{Family::gaussian, {}, {1}, 2, {3}}};
  check(predict({.model = own, .x = {1, 1, {2}}}).mean[0] == 5);

  const CrossValidation scored = crossValidate({.regression = options, .folds = 2});
  check(std::get<NumericScores>(scored.methods[1].scores).r2.estimate > 0.5);
  check(selectPredictors({.validation = {.regression = options, .folds = 2}}).selected ==
        std::vector<std::string>{"x1"});
  check(!predictiveCheck({.model = fit.model, .x = data.x, .y = data.y}).panels.empty());
  check(near(fitLasso({.x = data.x, .y = data.y, .folds = 3}).coefficients.estimate[0], 4, 1));
  check(fitModelAverage({.x = data.x, .y = data.y}).sigma > 0);

  Matrix gappy = Matrix::zeros(3, 1);
  gappy(0, 0) = NAN;
  gappy(1, 0) = 4;
  const FilledMatrix filled = fillMedians({gappy});
  check(filled.x(0, 0) == 2);
}

void curves() {
  const CurveSample data = simulateSinc({.n = 30}).train;
  KernelOptions options{.x = {30, 1, data.x}, .y = data.y, .bandwidth = Bandwidth{2.0}, .maxCenters = 8};
  options.targetEss = 50;
  check(fitKernel(options).fitted.mean.size() == 30);
}

void covariance() {
  const SimulatedReturns data = simulateReturns({.n = 30, .nTest = 4, .p = 3, .sectors = 1});
  for (const CovarianceOptions& options :
       {CovarianceOptions{.x = data.train, .targetEss = 50},
        CovarianceOptions{data.train, data.names, CovarianceMethod::lassoAnd},
        CovarianceOptions{.x = data.train, .method = CovarianceMethod::modelAverage, .iterations = 1000}}) {
    const CovarianceFit fit = fitCovariance(options);
    const Imputation filled = impute({fit.model, Matrix{1, 3, {1, NAN, 2}}});
    check(std::isfinite(filled.values(0, 1)) && filled.se(0, 1) > 0 && filled.se(0, 0) == 0);
    check(scoreImputation({.model = fit.model, .x = data.test}).rmse > 0);
  }
}

}  // namespace

int main() {
  for (const auto part : {messages, means, theory, regression, curves, covariance}) part();
  std::cout << "ok\n";
}
