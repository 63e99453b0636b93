// A program written against 0.1.0, which calls every public function and drives every resumable class.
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

void checkMembers();

namespace {

using namespace farrier;

void check(bool holds, std::source_location place = std::source_location::current()) {
  if (holds) return;
  std::cerr << "The check on line " << place.line() << " failed.\n";
  std::exit(1);
}

bool near(double value, double expected, double tolerance) { return std::abs(value - expected) <= tolerance; }

template <class Run>
Run& finish(Run&& run) {
  for (double share = 0; share < 1;) share = run.advance();
  return static_cast<Run&>(run);
}

template <class... Enum>
std::string spelt(Enum... values) {
  return ((std::string(namesOf(values).at(static_cast<std::size_t>(values))) + " ") + ...);
}

void names() {
  check(spelt(Family::gaussian, Family::logistic, Family::studentT) == "gaussian logistic student-t ");
  check(spelt(SparsityVerdict::sparse, SparsityVerdict::dense, SparsityVerdict::unclear) ==
        "sparse dense unclear ");
  using enum CovarianceMethod;
  check(spelt(horseshoe, lassoCholesky, lassoAnd, lassoOr, modelAverage, sample) ==
        "horseshoe lasso-cholesky lasso-and lasso-or model-average sample ");
  check(spelt(MissingRule::refuse, MissingRule::median, KernelMethod::horseshoe, KernelMethod::rvm,
              BandwidthRule::evidence,
              BandwidthRule::median) == "refuse median horseshoe rvm evidence median ");
  check(spelt(PenaltyRule::minimum, PenaltyRule::oneStandardError, ModelSearch::enumerate,
              ModelSearch::mcmc) == "minimum one-standard-error enumerate mcmc ");
  check(spelt(TauRule::bayes, TauRule::truncated, TauRule::mmle, TauRule::cv, TauRule::threshold,
              TauRule::known, TauRule::knownLog) == "bayes truncated mmle cv threshold known known-log ");
  check(spelt(SignalRule::falseSignRate, SignalRule::shrinkage, CenterRule::estimate, NoiseSource::perRow,
              NoiseSource::estimated) == "false-sign-rate shrinkage estimate per-row estimated ");
  check(priorNames().size() >= 12 && !version().empty());
}

void messages() {
  const Warning own{"mine", "A sentence."};
  const auto [code, message] = own;
  const std::string& text = message;
  check(code == "mine" && text == "A sentence." && own.message.size() == 11);
  check(Error("invalid-data", text).what() == text);
  try {
    shrink({.y = {1}, .tau = -1});
    check(false);
  } catch (const Error& error) {
    const std::runtime_error& base = error;
    check(error.code() == "invalid-option" && !std::string(base.what()).empty());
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

  const ComparePriorsOptions options{data.y, StandardErrors{1.0}, 0.0, {{Prior{}, Prior{"normal"}}}};
  const ComparisonPlan plan = planComparison(options);
  const PriorComparison ranked =
      rankPriors(plan, {weighPrior(options, plan, 0), weighPrior(options, plan, 1)});
  check(ranked.verdict == SparsityVerdict::sparse && ranked.summary == comparePriors(options).summary);
}

void theory() {
  check(near(sparseRates({100, 10}).minimax, 20 * std::numbers::ln10, 1e-9));
  check(near(shrinkageThreshold({.tau = 0.05}).half.value(), 3.52, 0.01));
  check(shrinkagePosterior({.y = 8, .kappa = {0.5}}).mean < 0.1);
  check(laplaceMode({{3}, 1}) == std::vector<double>{2});
  check(planStudy({.dataSets = 3, .seed = Seed{2}}).seeds.size() == 3);
  check(summariseScores({Matrix{2, 2, {1, 3, 4, 4}}, {ScorePair{0, 1}}}).pairs[0].ratioOfMeans->estimate ==
        0.5);
}

void regression() {
  const SimulatedRegression data = simulateRegression({.n = 30, .p = 3, .coefficients = {{4}}});
  const RegressionOptions options{
      .x = data.x, .y = data.y, .unpenalized = {ColumnRef{2}, ColumnRef{"x2"}}, .chains = 2, .targetEss = 50};
  const RegressionFit fit = fitRegression(options);
  check(near(fit.coefficients.mean[0], 4, 1));
  RegressionRun run(options);
  for (RegressionProgress progress; !progress.done;) progress = run.advance();
  check(run.result().coefficients.mean == fit.coefficients.mean);
  check(RegressionRun(options).result().tau.median == fit.tau.median);
  checkModel(fit.model);
  check(predict({fit.model, data.x}).predictiveUpper->size() == 30);

  const Model own{
      .kind = "lasso", .names = {"a"}, .linear = LinearPredictor{Family::gaussian, {}, {1}, 2, {3}}};
  check(predict({.model = own, .x = {1, 1, {2}}}).mean[0] == 5);

  const CrossValidateOptions folds{options, 2, MissingRule::refuse};
  std::vector<FoldResult> results;
  for (int fold = 0; fold < countFolds(folds); ++fold)
    results.push_back(finish(FoldRun(folds, fold)).result());
  const CrossValidation scored = scoreFolds(folds, results);
  check(scored.methods[0].predictions == crossValidate(folds).methods[0].predictions);
  check(std::get<NumericScores>(scored.methods[1].scores).r2.estimate > 0.5);

  const LassoOptions lasso{.x = data.x, .y = data.y, .folds = 3, .pathLength = 10};
  check(finish(LassoRun(lasso)).result().coefficients.estimate == fitLasso(lasso).coefficients.estimate);
  const ModelAverageOptions average{data.x, data.y};
  check(finish(ModelAverageRun(average)).result().sigma == fitModelAverage(average).sigma);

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
  const KernelPlan plan = planKernel(options);
  const RegressionFit fit = fitRegression(kernelRegression(options, plan));
  const KernelFit staged = finishKernel(options, plan, {*fit.model.linear, fit.sigma.median, fit.converged});
  check(staged.fitted.mean == fitKernel(options).fitted.mean);

  options.method = KernelMethod::rvm;
  options.targetEss.reset();
  check(finish(RelevanceRun(options, planKernel(options))).result().weights == fitKernel(options).weights);
}

void covariance() {
  const SimulatedReturns data = simulateReturns({.n = 30, .nTest = 4, .p = 3, .sectors = 1});
  for (const CovarianceOptions& options :
       {CovarianceOptions{.x = data.train, .targetEss = 50},
        CovarianceOptions{data.train, data.names, CovarianceMethod::lassoAnd},
        CovarianceOptions{.x = data.train, .method = CovarianceMethod::modelAverage, .iterations = 1000}}) {
    const CovariancePlan plan = planCovariance(options);
    std::vector<CovariancePart> parts;
    for (int task = 0; task < plan.tasks; ++task)
      parts.push_back(finish(CovarianceTask(options, plan, task)).part());
    const CovarianceFit fit = combineCovariance(options, plan, parts);
    check(fit.covariance.values == fitCovariance(options).covariance.values);

    const Imputation filled = impute({fit.model, Matrix{1, 3, {1, NAN, 2}}});
    check(std::isfinite(filled.values(0, 1)) && filled.se(0, 1) > 0 && filled.se(0, 0) == 0);
    check(scoreImputation({.model = fit.model, .x = data.test}).rmse > 0);
  }
}

}  // namespace

int main() {
  checkMembers();
  for (const auto part : {names, messages, means, theory, regression, curves, covariance}) part();
  std::cout << "ok\n";
}
