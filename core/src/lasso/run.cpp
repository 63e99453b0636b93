#include <algorithm>
#include <cmath>
#include <utility>

#include "accuracy/folds.hpp"
#include "data/columns.hpp"
#include "data/storage.hpp"
#include "jobs/runner.hpp"
#include "lasso/held_out.hpp"
#include "lasso/job.hpp"
#include "lasso/report.hpp"
#include "lasso/selection.hpp"
#include "lasso/solver.hpp"
#include "model/ranges.hpp"
#include "numerics/slices.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

constexpr int usualFolds = 10;
/// One call of `advance` solves at as many penalties as reads x for this many cells in all.
constexpr double cellsPerAdvance = 4e7;

LassoSettings resolve(const LassoOptions& options) {
  if (const auto other = definitionOf(options.family).traits.lassoFamily) {
    refuse("family", phrase("one that has a lasso, such as {}", nameOf(*other)), nameOf(options.family));
  }
  if (options.penalty) {
    requireWithin("penalty", *options.penalty, 0, 1e200);
    if (options.folds || options.rule) {
      refuse(options.folds ? "folds" : "rule", phrase("left out when `penalty` is given"), "both");
    }
  }
  requireWithin("pathLength", options.pathLength, 2, 1000);
  const double ratio = options.pathRatio.value_or(options.x.columns > options.x.rows ? 1e-2 : 1e-4);
  requireProbability("pathRatio", ratio);
  requireWithin("tolerance", options.tolerance, 1e-24, 1e-3);
  return {.family = options.family,
          .penalty = options.penalty,
          .standardize = options.standardize,
          .pathLength = options.pathLength,
          .pathRatio = ratio,
          .tolerance = options.tolerance,
          .seed = options.seed,
          .version = version(),
          .ties = definitionOf(options.family).takes("ties") ? options.ties.value_or(Ties::efron)
                                                             : std::optional<Ties>()};
}

std::vector<double> penaltySequence(double largest, const LassoSettings& settings) {
  std::vector<double> penalties;
  for (int k = 0; k < (largest > 0 ? settings.pathLength : 1); ++k) {
    penalties.push_back(largest * std::pow(settings.pathRatio, k / (settings.pathLength - 1.0)));
  }
  if (settings.penalty) {
    const auto place =
        std::ranges::find_if(penalties, [&](double value) { return value <= *settings.penalty; });
    if (place == penalties.end() || *place != *settings.penalty) penalties.insert(place, *settings.penalty);
  }
  return penalties;
}

}  // namespace

/// Solves the path on all the rows, and then at the same penalties on each fold's training rows.
struct LassoRun::State {
  explicit State(LassoOptions options) : settings(resolve(options)) {
    requireDesign("x", options.x);
    options.x = inCheaperForm(std::move(options.x), true);
    path.outcome = outcomeOf(options, options.x.rows);
    path.names = columnNames(options.names, options.x.columns);
    dropWeightlessRows(options.x, path.outcome);
    path.ranges = rangesOf(options.x);
    cells = static_cast<double>(options.x.values.size() + 1) * (isSparse(options.x) ? 100 : 1);
    unpenalized = resolveColumns("unpenalized", options.unpenalized, path.names);
    for (const int j : unpenalized) settings.unpenalized.push_back(path.names[j]);
    if (!options.penalty) {
      folds.emplace(path.outcome, options.folds, usualFolds, options.seed);
      settings.folds = folds->count();
      settings.rule = options.rule.value_or(PenaltyRule::minimum);
    }
    if (folds || definitionOf(options.family).takes("times")) path.x = options.x;
    solver.emplace(lasso::makeProblem(std::move(options.x), path.outcome, settings, unpenalized));
    path.standardization = solver->standardization();
    path.penalties = penaltySequence(solver->largestPenalty(), settings);
    foldErrors = Matrix::zeros(settings.folds.value_or(0), length());
  }

  int length() const { return static_cast<int>(path.penalties.size()); }
  double total() const { return (foldErrors.rows + 1.0) * length(); }

  void solveNext() {
    const int fold = static_cast<int>(solved / length()) - 1;
    const int step = static_cast<int>(solved++ % length());
    if (fold >= 0 && step == 0) startFold(fold);
    lasso::Solution solution = solver->solve(path.penalties[step]);
    if (fold >= 0) {
      foldErrors(fold, step) = heldOut->error(solution, solver->standardization());
    } else {
      path.solutions.push_back(std::move(solution));
    }
  }

  void startFold(int fold) {
    const std::vector<int> training = folds->training(fold);
    solver.reset();
    solver.emplace(lasso::makeProblem(selectRows(path.x, training), selectRows(path.outcome, training),
                                      settings, unpenalized));
    heldOut.emplace(path.x, path.outcome, *folds, fold);
    foldShares.push_back(heldOut->weight() / path.outcome.totalWeight());
  }

  LassoSettings settings;
  std::vector<int> unpenalized;
  lasso::FittedPath path;
  std::optional<lasso::Solver> solver;
  std::int64_t solved = 0;
  double cells = 0;

  // For cross-validation only.
  std::optional<Folds> folds;
  std::optional<lasso::HeldOutRows> heldOut;
  Matrix foldErrors;
  std::vector<double> foldShares;
};

LassoRun::LassoRun(LassoOptions options) : state_(std::make_unique<State>(std::move(options))) {}

LassoRun::~LassoRun() = default;

double LassoRun::advance() {
  const auto done = [&] { return static_cast<double>(state_->solved) / state_->total(); };

  for (int step = 0; step * state_->cells < cellsPerAdvance && done() < 1; ++step) state_->solveNext();
  return done();
}

LassoFit LassoRun::result() const {
  std::optional<LassoValidation> validation;
  if (state_->folds) {
    validation = lasso::selectPenalties(state_->path.penalties, state_->foldErrors, state_->foldShares);
  }
  return lasso::report(state_->path, state_->settings, validation);
}

LassoFit fitLasso(LassoOptions options, const OnProgress& onProgress) {
  return runJob<LassoJob>(std::move(options), 1, onProgress);
}

}  // namespace farrier
