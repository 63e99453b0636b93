#include "transitions/joint_test_bed.hpp"

#include <Eigen/Cholesky>
#include <array>
#include <cstdlib>

#include "numerics/slice.hpp"
#include "numerics/sparse.hpp"
#include "regression/transitions/cluster_sd.hpp"
#include "regression/transitions/latent_weights.hpp"

namespace farrier {
namespace {

constexpr int applications = 3;

/// The family's own parameters follow a chain on their prior, which is all that a family says of it.
void stepOwnUnderPrior(std::vector<double>& own, const RegressionProblem& problem, Random& random) {
  for (int sweep = 0; sweep < 3; ++sweep) {
    for (double& parameter : own) {
      const double start = parameter;
      const double step = sliceStep(random, 8, [&](double t) {
        parameter = start + t;
        return problem.family().ownLogPrior(own, problem.interceptPrecision);
      });
      parameter = start + step;
    }
  }
}

/// All correlation matrices are as likely, so uniform entries are drawn until they have a Cholesky factor.
void drawGrouping(GroupingState& grouping, Random& random) {
  const int size = grouping.covariance.rows;
  Eigen::MatrixXd correlation = Eigen::MatrixXd::Identity(size, size);
  do {
    for (int a = 0; a < size; ++a) {
      for (int b = 0; b < a; ++b) correlation(a, b) = correlation(b, a) = 2 * random.uniform() - 1;
    }
  } while (correlation.llt().info() != Eigen::Success);
  Eigen::MatrixXd factor = correlation.llt().matrixL();
  for (int a = 0; a < size; ++a) factor.row(a) *= clusterSdScale * std::abs(random.studentT(3));
  Eigen::Map<Eigen::MatrixXd>(grouping.covariance.values.data(), size, size) = factor * factor.transpose();
  for (double& effect : grouping.effects.values) effect = random.normal();
  Eigen::Map<Eigen::MatrixXd>(grouping.effects.values.data(), grouping.effects.rows, size) *=
      factor.transpose();
}

void drawParameters(State& state) {
  const RegressionProblem& problem = state.problem;
  Random& random = state.random;
  state.tau = problem.tauScale * (problem.tauIsFixed ? 1 : std::abs(random.studentT(1)));
  if (problem.hasSigma())
    state.sigma = std::sqrt(problem.sigmaPrior.scale / random.gamma(problem.sigmaPrior.shape));
  if (problem.slabIsLearnt) state.slabPrecision = problem.slabPrecision * random.gamma(2) / 2;
  if (state.prior.learnt() != nullptr)
    state.setSparsity(-std::expm1(-random.exponential() / problem.nullOdds));
  for (const std::vector<int>& sharers : state.sharing) state.setScale(sharers, state.mixing->draw(random));
  for (int j = 0; j < state.columns; ++j) {
    if (j >= state.firstPenalized && j < state.firstShared) state.u[j] = state.mixing->draw(random);
    state.beta[j] =
        state.precision(j) == 0 ? 0 : state.sigma * random.normal() / std::sqrt(state.precision(j));
  }
  for (GroupingState& grouping : state.groupings) drawGrouping(grouping, random);
}

std::vector<double> predictorOf(const State& state, int row) {
  const Outcome& outcome = state.problem.outcome;
  double ofClusters = 0;
  for (std::size_t g = 0; g < outcome.groupings.size(); ++g) {
    const RandomEffects& grouping = outcome.groupings[g];
    for (int c = 0; c < grouping.components(); ++c)
      ofClusters += grouping.weight(row, c) * state.groupings[g].effects(grouping.clusters.ofRow[row], c);
  }
  std::vector<double> eta(state.predictors, outcome.offsetAt(row) + ofClusters);
  for (int j = 0; j < state.columns; ++j) {
    const StoredColumn column(state.problem.x, j / state.predictors);
    for (std::size_t k = 0; k < column.values.size(); ++k)
      eta[j % state.predictors] += column.row(k) == row ? column.values[k] * state.beta[j] : 0;
  }
  return eta;
}

/// Returns false for counts too large to be of use. To pass over data by their values leaves the test exact.
bool drawData(RegressionProblem& problem, State& state) {
  Outcome& outcome = problem.outcome;
  for (int i = 0; i < outcome.rows(); ++i) {
    const Noise noise{state.sigma, outcome.noiseDf, state.own, outcome.trialsAt(i)};
    outcome.y[i] = problem.family().draw(predictorOf(state, i), noise, state.random);
  }
  return problem.hasSigma() || !outcome.status.empty() || std::ranges::max(outcome.y) < 1e6;
}

constexpr std::array statisticNames{
    "tau",        "sigma",           "sigma tau",   "sparsity",    "first kappa",   "last kappa",
    "mean kappa", "mean u",          "free beta",   "second beta", "beta product",  "prior score",
    "likelihood", "first own",       "last own",    "cluster sd",  "cluster score", "cluster product",
    "slab",       "last cluster sd", "correlation", "slope score", "nested product"};
using Statistics = std::array<double, statisticNames.size()>;

/// All are bounded, since under heavy tails little else has a variance.
double squash(double value) { return value / (1 + std::abs(value)); }

double likelihoodStatistic(const State& state) {
  const Outcome& outcome = state.problem.outcome;
  std::vector<double> eta(static_cast<std::size_t>(outcome.rows()) * state.predictors);
  double errors = 0;
  for (int i = 0; i < outcome.rows(); ++i) {
    const std::vector<double> ofRow = predictorOf(state, i);
    for (int k = 0; k < state.predictors; ++k) eta[k * outcome.rows() + i] = ofRow[k];
    errors += squash(square((outcome.y[i] - ofRow[0]) / state.sigma));
  }
  if (state.traits.hasSigma) return errors;
  const auto likelihood = state.problem.family().likelihood(outcome);
  return squash((likelihood->value(eta, state.own) + likelihood->remainder(state.own)) / outcome.rows());
}

Statistics statisticsOf(const State& state) {
  const auto kappa = [&](int j) { return 1 / (1 + 4 * square(state.tau) * state.u[j]); };
  const int first = state.firstPenalized;
  double kappas = 0;
  double scales = 0;
  double priorScore = 0;
  for (int j = first; j < state.columns; ++j) {
    kappas += kappa(j);
    scales += squash(state.u[j]);
    if (state.u[j] > 1e-100) priorScore += squash(square(state.beta[j] / state.sigma) * state.precision(j));
  }
  const GroupingState none{Matrix::zeros(1, 1), {1, 1, {1}}};
  const auto& [effects, covariance] = state.groupings.empty() ? none : state.groupings.front();
  const GroupingState& inner = state.groupings.empty() ? none : state.groupings.back();
  const int slope = covariance.rows - 1;
  double clusterScore = 0;
  double slopeScore = 0;
  for (int k = 0; k < effects.rows; ++k) {
    clusterScore += squash(square(effects(k, 0)) / covariance(0, 0));
    slopeScore += squash(effects(k, 0) * effects(k, slope) * covariance(0, slope) /
                         (covariance(0, 0) * covariance(slope, slope)));
  }
  return {squash(state.tau),
          squash(state.sigma),
          squash(state.sigma * state.tau),
          state.sparsity,
          kappa(first),
          kappa(state.columns - 1),
          kappas,
          scales,
          squash(square(state.beta[first - 1])),
          squash(square(state.beta[first + 1])),
          squash(state.beta[first] * state.beta[first + 2]),
          priorScore,
          likelihoodStatistic(state),
          state.own.empty() ? 0 : squash(square(state.own.front())),
          state.own.empty() ? 0 : squash(state.own.back()),
          squash(std::sqrt(covariance(0, 0))),
          clusterScore,
          squash(effects(0, 0) * state.beta[0]),
          squash(state.slabPrecision),
          squash(std::sqrt(covariance(slope, slope))) + squash(std::sqrt(inner.covariance(0, 0))),
          square(covariance(0, slope)) / (covariance(0, 0) * covariance(slope, slope)),
          slopeScore,
          squash(effects(0, 0) * inner.effects(0, 0))};
}

template <Fit F>
F fitOf(const State& state) {
  if constexpr (std::same_as<F, DenseDesign>) return denseDesignOf(state);
  if constexpr (std::same_as<F, GramDesign>) return gramDesignOf(state);
  if constexpr (std::same_as<F, LikelihoodFit>) return likelihoodFitOf(state);
}

std::vector<double> workingValues(const DenseDesign& design) { return design.residual; }
std::vector<double> workingValues(const GramDesign& design) {
  return {design.slopes().begin(), design.slopes().end()};
}
std::vector<double> workingValues(const LikelihoodFit& fit) {
  std::vector<double> values(fit.eta().begin(), fit.eta().end());
  values.push_back(squash(fit.value()));
  return values;
}

double fitError(const State& state, Fit auto& fit) {
  const std::vector<double> kept = workingValues(fit);
  fit.refresh(state.beta);
  const std::vector<double> fresh = workingValues(fit);
  double size = 1 + state.sigma;
  for (const double beta : state.beta) size += std::abs(beta);
  double error = 0;
  for (std::size_t i = 0; i < kept.size(); ++i)
    error = std::max(error, std::abs(kept[i] - fresh[i]) / (size + std::abs(fresh[i])));
  return error;
}

/// One problem, and the chain that is started afresh on each of its data sets.
template <Fit F>
class TestBed {
 public:
  explicit TestBed(const Scenario& scenario)
      : problem_(problemFor(scenario)),
        state_(problem_, Random(2)),
        replicates_(scenario.replicates),
        own_(state_.own) {
    if (const char* times = std::getenv("FARRIER_REPLICATES_TIMES")) replicates_ *= std::atoi(times);
    const int first = state_.firstPenalized;
    tuning_ = {.activeColumns = {first + 3, first},
               .pairs = {{first, state_.firstShared - state_.predictors},
                         {first + state_.predictors, first + 2 * state_.predictors},
                         {first, first + state_.predictors}},
               .stripes = 3,
               .leastSeenVariance = 0.3};
  }

  const State& state() const { return state_; }

  Drift driftUnder(std::span<Transition<F>* const> transitions) {
    Drift drift{transitions.size() == 1 ? transitions[0]->name : "all"};
    Statistics sums{};
    Statistics squares{};
    for (int replicate = 0; replicate < replicates_; ++replicate) {
      do {
        stepOwnUnderPrior(own_, problem_, state_.random);
        state_.own = own_;
        drawParameters(state_);
      } while (!drawData(problem_, state_));
      const Statistics before = statisticsOf(state_);
      drift.fitError = std::max(drift.fitError, applyAll(transitions, replicate, drift.tally));
      const Statistics after = statisticsOf(state_);
      for (std::size_t k = 0; k < sums.size(); ++k) {
        sums[k] += after[k] - before[k];
        squares[k] += square(after[k] - before[k]);
      }
      drift.moved += (after != before ? 1.0 : 0.0) / replicates_;
    }
    for (std::size_t k = 0; k < sums.size(); ++k) {
      // The floor passes over a statistic that changes only by rounding. NaN counts as the worst.
      const double zScore = std::abs(sums[k]) / std::sqrt(squares[k] + 1e-6);
      if (zScore <= drift.zScore || std::isnan(drift.zScore)) continue;
      drift.zScore = zScore;
      drift.statistic = statisticNames[k];
    }
    return drift;
  }

 private:
  /// Returns the error that they leave in the fit, which is infinite if they split a shared scale.
  double applyAll(std::span<Transition<F>* const> transitions, int replicate, Tally& tally) {
    // What is frozen may depend on the data, but not on the parameters that are tested.
    const std::vector<double> beta = std::exchange(state_.beta, std::vector<double>(state_.columns));
    std::ranges::fill(state_.own, 0);
    F fit = fitOf<F>(state_);
    Tuning unused;
    for (Transition<F>* transition : transitions) transition->learn(state_, fit, unused, 0);
    state_.beta = beta;
    state_.own = own_;
    if constexpr (!std::same_as<F, GramDesign>) {
      for (const RandomComponent& component : componentsOf(state_))
        fit.shiftOffsets(component.byRow(component.effects()), 1);
    }
    fit.refresh(state_.beta);
    state_.weightsAreStale = true;

    for (int k = 0; k < applications; ++k) {
      for (Transition<F>* transition : transitions) {
        Turn turn{.tuning = tuning_,
                  .iteration = 1 + replicate + k,
                  .pass = replicate / 8 % 2,
                  .backward = replicate % 5 == 0};
        if (!runsInPass(*transition, turn)) turn.pass = 1 - turn.pass;
        if constexpr (std::same_as<F, DenseDesign>) {
          if (state_.weightsAreStale && LatentWeights::applies(state_))
            LatentWeights(state_).apply(state_, fit, turn);
        }
        tally += transition->apply(state_, fit, turn);
      }
    }
    for (const std::vector<int>& sharers : state_.sharing) {
      if (std::ranges::any_of(sharers, [&](int j) { return state_.u[j] != state_.u[sharers[0]]; }))
        return infinity;
    }
    return fitError(state_, fit);
  }

  RegressionProblem problem_;
  State state_;
  int replicates_;
  std::vector<double> own_;
  Tuning tuning_;
};

}  // namespace

GramDesign gramDesignOf(const State& state) {
  const Matrix& x = state.problem.x;
  const std::vector<double>& y = state.problem.outcome.y;
  Matrix gram = Matrix::zeros(x.columns, x.columns);
  std::vector<double> xty;
  for (int j = 0; j < x.columns; ++j) {
    xty.push_back(dot(columnOf(x, j), y));
    for (int k = 0; k < x.columns; ++k) gram(j, k) = dot(columnOf(x, j), columnOf(x, k));
  }
  GramDesign design(gram, xty, dot(y, y));
  design.refresh(state.beta);
  return design;
}

template <Fit F>
std::vector<Drift> driftsUnder(const Scenario& scenario,
                               const std::function<bool(std::string_view)>& wanted) {
  TestBed<F> bed(scenario);
  const Transitions<F> listed = transitionsFor<F>(bed.state());
  std::vector<Drift> drifts;
  std::vector<Transition<F>*> all;
  for (const auto& transition : listed) {
    all.push_back(transition.get());
    if (wanted(transition->name)) drifts.push_back(bed.driftUnder(std::span(all).last(1)));
  }
  if (wanted("all")) drifts.push_back(bed.driftUnder(all));
  return drifts;
}

template std::vector<Drift> driftsUnder<DenseDesign>(const Scenario&,
                                                     const std::function<bool(std::string_view)>&);
template std::vector<Drift> driftsUnder<GramDesign>(const Scenario&,
                                                    const std::function<bool(std::string_view)>&);
template std::vector<Drift> driftsUnder<LikelihoodFit>(const Scenario&,
                                                       const std::function<bool(std::string_view)>&);

Drift driftUnder(const Scenario& scenario, Transition<DenseDesign>& transition) {
  return TestBed<DenseDesign>(scenario).driftUnder(std::array{&transition});
}

}  // namespace farrier
