// For each entry point on large input: the longest wait between two reports of progress, which bounds how
// long a cancellation goes unheard, and then how long the call takes to stop. Each is cancelled after a few
// seconds.
#include <chrono>
#include <cmath>
#include <cstdio>
#include <string>

#include "farrier/analyse_covariance.hpp"
#include "farrier/analyse_curve.hpp"
#include "farrier/analyse_means.hpp"
#include "farrier/analyse_regression.hpp"
#include "farrier/impute.hpp"
#include "farrier/lasso.hpp"
#include "farrier/medians.hpp"
#include "farrier/model_average.hpp"
#include "farrier/panel.hpp"
#include "farrier/predict_table.hpp"
#include "farrier/shrink.hpp"
#include "farrier/simulate_gwas.hpp"
#include "farrier/simulate_means.hpp"
#include "farrier/simulate_regression.hpp"
#include "farrier/simulate_returns.hpp"
#include "farrier/summary.hpp"

namespace {

using namespace farrier;
using Clock = std::chrono::steady_clock;

std::string wanted;
double patience = 4;

double secondsSince(Clock::time_point then) {
  return std::chrono::duration<double>(Clock::now() - then).count();
}

template <class Options, class Function>
void measure(const std::string& name, Function function, const Options& options) {
  if (name.find(wanted) == std::string::npos) return;
  const Clock::time_point start = Clock::now();
  Clock::time_point last = start;
  double longest = 0;
  const char* ending = "finished";
  try {
    function(options, [&](const Progress&) {
      longest = std::max(longest, secondsSince(last));
      last = Clock::now();
      return secondsSince(start) < patience;
    });
  } catch (const Cancelled&) {
    ending = "stopped";
  }
  std::printf("%-28s longest wait %.2f s, %s in %.2f s more\n", name.c_str(), longest, ending,
              secondsSince(last));
  std::fflush(stdout);
}

Table tableOf(const SimulatedRegression& data) {
  Table table{data.x.rows, {numberColumn("y", data.y)}};
  for (int j = 0; j < data.x.columns; ++j) {
    const auto first = data.x.values.begin() + static_cast<std::ptrdiff_t>(j) * data.x.rows;
    table.columns.push_back(numberColumn("x" + std::to_string(j + 1), {first, first + data.x.rows}));
  }
  return table;
}

void means() {
  constexpr int rows = 5'000'000;
  measure("simulateMeans", simulateMeans, SimulateMeansOptions{.n = rows});
  const Matrix y = simulateMeans({.n = rows, .replicates = 1}).y;
  std::vector<double> se(rows);
  for (int i = 0; i < rows; ++i) se[i] = 1.5 + std::sin(i);
  measure("fitMeans", fitMeans, MeansOptions{.y = y, .se = se});
  measure("fitMeans, noise estimated", fitMeans, MeansOptions{.y = y, .prior = {"discrete-mixture"}});
  measure("comparePriors", comparePriors, ComparePriorsOptions{.y = y, .threads = 2});
  measure("shrink", shrink, ShrinkOptions{.y = {y.values.begin(), y.values.begin() + 200'000}});
  measure("prepareEstimates", prepareEstimates, PrepareEstimatesOptions{.y = y.values, .statistic = se});
  measure("analyseMeans", analyseMeans,
          AnalyseMeansOptions{{rows, {numberColumn("y", y.values), numberColumn("se", se)}}, {"y", "se"}});
}

void regressions(const std::string& shape, const SimulateRegressionOptions& design) {
  const SimulatedRegression data = simulateRegression(design);
  const RegressionOptions fit{
      .x = data.x, .y = data.y, .family = design.family, .threads = 2, .status = data.status};
  measure("fitRegression, " + shape, fitRegression, fit);
  measure("crossValidate, " + shape, crossValidate, CrossValidateOptions{fit});
  measure("fitLasso, " + shape, fitLasso,
          LassoOptions{.x = data.x, .y = data.y, .family = design.family, .status = data.status});
  if (design.family != Family::gaussian) return;
  measure("selectPredictors, " + shape, selectPredictors, SelectPredictorsOptions{{fit}});
  measure("fitModelAverage, " + shape, fitModelAverage, ModelAverageOptions{data.x, data.y});
  measure("analyseRegression, " + shape, analyseRegression, AnalyseRegressionOptions{tableOf(data), "y"});
}

void others() {
  measure("simulateRegression", simulateRegression, SimulateRegressionOptions{.n = 200'000, .p = 100});
  const SimulatedRegression small = simulateRegression({.n = 200, .p = 50});
  const SimulatedRegression tall = simulateRegression({.n = 100'000, .p = 50});
  const Model model = fitRegression({.x = small.x, .y = small.y}).model;
  measure("predict", predict, PredictOptions{model, tall.x});
  measure("predictTable", predictTable, PredictTableOptions{tableOf(tall), model});
  measure("predictiveCheck", predictiveCheck, PredictiveCheckOptions{model, tall.x, tall.y});
  measure("leave one out", fitRegression, RegressionOptions{.x = tall.x, .y = tall.y, .loo = true});
  measure("fillMedians", fillMedians, FillMediansOptions{tall.x});
  measure("screenColumns", screenColumns, ScreenColumnsOptions{tall.x});
  measure("analyseCurve", analyseCurve, AnalyseCurveOptions{tableOf(tall), {"x1", "x2"}, "y"});
  measure("fitKernel, 1,000 kernels", fitKernel,
          KernelOptions{.x = simulateRegression({.n = 5000, .p = 1}).x,
                        .y = simulateRegression({.n = 5000, .p = 1}).y,
                        .maxCenters = 1000});
  const Matrix returns = simulateReturns({.n = 500, .p = 100}).train;
  Matrix gappy = returns;
  for (std::size_t i = 0; i < gappy.values.size(); i += 7) gappy.values[i] = NAN;
  for (const auto method :
       {CovarianceMethod::horseshoe, CovarianceMethod::lassoAnd, CovarianceMethod::modelAverage}) {
    const std::string name = namesOf(method)[static_cast<int>(method)];
    measure("fitCovariance, " + name, fitCovariance, CovarianceOptions{.x = returns, .method = method});
    measure("with gaps, " + name, fitCovariance,
            CovarianceOptions{.x = gappy, .method = method, .missing = GapRule::estimate});
  }
  measure(
      "scoreImputation", scoreImputation,
      ScoreImputationOptions{.model = fitCovariance({.x = returns, .method = CovarianceMethod::sample}).model,
                             .x = returns,
                             .repeats = 1000});
}

void genome() {
  measure("simulateGwas", simulateGwas, SimulateGwasOptions{.variants = 100'000});
  const SimulatedGwas study = simulateGwas({.variants = 20'000});
  measure("scanPanel", scanPanel, ScanPanelOptions{study.panel});
  constexpr int size = 4000;
  CorrelationBlock block{size, size};
  for (int k = 0; k < size * size; ++k)
    block.values.push_back(std::pow(0.9F, static_cast<float>(std::min(std::abs(k / size - k % size), 300))));
  measure(
      "fitSummary",
      [](SummaryOptions options, const OnProgress& onProgress) {
        fitSummary(std::move(options), onProgress);
      },
      SummaryOptions{
          .z = simulateMeans({.n = size, .replicates = 1}).y.values, .n = 1e5, .correlations = {block}});
}

}  // namespace

int main(int count, char** words) {
  if (count > 1) patience = std::stod(words[1]);
  if (count > 2) wanted = words[2];
  means();
  regressions("tall", {.n = 400'000, .p = 50});
  regressions("square", {.n = 2500, .p = 2000});
  regressions("wide", {.n = 1000, .p = 10'000});
  regressions("logistic", {.n = 2000, .p = 2000, .family = Family::logistic});
  regressions("cox", {.n = 100'000, .p = 50, .family = Family::cox});
  others();
  genome();
}
