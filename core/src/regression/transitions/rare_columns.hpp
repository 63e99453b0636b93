#pragma once

#include "designs/dense.hpp"
#include "designs/likelihood_fit.hpp"
#include "numerics/slice.hpp"
#include "regression/transition.hpp"

namespace farrier {

/// Slice-samples a coefficient, and then stretches it together with u_j. `logFit` gives the log likelihood of
/// a value, `moveTo` takes it, and `information` is a guess at its curvature that must not depend on either.
bool sliceAndStretch(State& state, int j, double information, auto logFit, auto moveTo) {
  const double& beta = state.beta[j];
  if (beta == 0 || state.u[j] == 0) return false;
  const double precision = state.precision(j);
  const double step = sliceStep(state.random, 6 / std::sqrt(precision + information / 4), [&](double t) {
    return logFit(beta + t) - precision * square(beta + t) / 2;
  });
  moveTo(beta + step);
  const double logU = std::log(state.u[j]);
  const auto stretched = [&](double t) {
    return beta * std::sqrt(state.varianceAt(std::exp(logU + t)) * precision);
  };
  const double logStretch = sliceStep(
      state.random, 10, [&](double t) { return state.mixing->logDensity(logU + t) + logFit(stretched(t)); });
  moveTo(stretched(logStretch));
  state.u[j] *= std::exp(logStretch);
  return step != 0;
}

/// A column that has one value in nearly every row is seen by too few rows for its likelihood to be near a
/// quadratic. This moves its coefficient, and the intercept with it so that only those few rows change.
class RareColumns final : public Transition<LikelihoodFit> {
 public:
  static bool applies(const State& state) { return !rareColumnsOf(state, 1).empty(); }
  explicit RareColumns(const State& /*state*/)
      : Transition<LikelihoodFit>("rare columns", {.passes = Passes::first, .local = false}) {}

  void learn(const State& state, LikelihoodFit& /*fit*/, Tuning& /*tuning*/, int iteration) override {
    if (iteration == 0) columns_ = rareColumnsOf(state, mostColumns);
  }

  Tally apply(State& state, LikelihoodFit& fit, const Turn& /*turn*/) override {
    const std::span<double> eta = fit.trial();
    score_.resize(eta.size());
    Tally tally;
    for (const Rare& column : columns_) tally += Tally::of(update(state, fit, column, eta));
    fit.evaluateTrial(false);
    fit.adoptTrial();
    return tally;
  }

 private:
  struct Rare {
    int j;
    double usual;
    /// The rows that have another value, and by how much.
    std::vector<std::uint32_t> rows;
    std::vector<double> excess;
  };

  static constexpr std::size_t mostColumns = 200;

  static std::vector<Rare> rareColumnsOf(const State& state, std::size_t most) {
    const Matrix& x = state.problem.x;
    std::vector<Rare> found;
    if (!state.traits.hasIntercept || state.predictors > 1 || isSparse(x) || state.scalesAreFixed)
      return found;
    for (int j = state.firstPenalized; j < state.firstShared && found.size() < most; ++j) {
      // Boyer and Moore's vote finds any value that most rows share.
      Rare column{j, 0};
      for (int i = 0, lead = 0; i < x.rows; ++i) {
        if (lead == 0) column.usual = x(i, j);
        lead += x(i, j) == column.usual ? 1 : -1;
      }
      const std::size_t mostRows = std::clamp(x.rows / 10, 1, 60);
      for (int i = 0; i < x.rows && column.rows.size() <= mostRows; ++i) {
        if (x(i, j) == column.usual) continue;
        column.rows.push_back(i);
        column.excess.push_back(x(i, j) - column.usual);
      }
      if (column.rows.size() <= mostRows) found.push_back(std::move(column));
    }
    return found;
  }

  bool update(State& state, const LikelihoodFit& fit, const Rare& column, std::span<double> eta) {
    const int j = column.j;
    double& beta = state.beta[j];
    // The intercept's column holds one value, which need not be 1.
    const double perUnit = column.usual / state.problem.x(0, 0);
    const auto moveTo = [&](double value) {
      for (std::size_t k = 0; k < column.rows.size(); ++k)
        eta[column.rows[k]] += (value - beta) * column.excess[k];
      state.beta[0] -= (value - beta) * perUnit;
      beta = value;
    };
    // Of the rows and the intercept, if the coefficient had this value.
    const auto logFit = [&](double value) {
      moved_.resize(eta.size());
      for (std::size_t k = 0; k < column.rows.size(); ++k)
        moved_[column.rows[k]] = eta[column.rows[k]] + (value - beta) * column.excess[k];
      return fit.likelihood->expandRows(column.rows, moved_, state.own, score_, score_) -
             state.precision(0) * square(state.beta[0] - (value - beta) * perUnit) / 2;
    };
    return sliceAndStretch(state, j, fit.squaredNorm(j), logFit, moveTo);
  }

  std::vector<Rare> columns_;
  std::vector<double> moved_, score_;
};

/// The same for the active columns of a sparse logistic fit. The rows' weights would hold a large effect
/// still, so they are integrated out.
class ThinLogOdds final : public Transition<DenseDesign> {
 public:
  static bool applies(const State& state) {
    return state.traits.separable && isSparse(state.problem.x) && !state.scalesAreFixed;
  }
  explicit ThinLogOdds(const State& state)
      : Transition<DenseDesign>("thin log odds", {.passes = Passes::first, .cost = passCost(state.problem)}) {
  }

  Tally apply(State& state, DenseDesign& design, const Turn& turn) override {
    constexpr std::size_t mostRows = 300;
    const std::vector<int>& active = turn.tuning.activeColumns;
    Tally tally;
    for (const int j :
         std::span(active).first(std::min(active.size(), std::max<std::size_t>(100, active.size() / 8)))) {
      const StoredColumn column(state.problem.x, j);
      if (column.isThin && column.rows.size() <= mostRows)
        tally += Tally::of(update(state, design, j, column));
    }
    state.weightsAreStale = true;
    return tally;
  }

 private:
  bool update(State& state, DenseDesign& design, int j, const StoredColumn& column) {
    // Each row's log odds against its own class without this column, and their slope in its coefficient.
    against_.clear();
    slopes_.clear();
    for (std::size_t k = 0; k < column.rows.size(); ++k) {
      const int i = column.row(k);
      const double sign = 1 - 2 * state.problem.outcome.y[i];
      slopes_.push_back(sign * column.values[k]);
      against_.push_back(sign * (design.target[i] - design.residual[i] / design.rootWeights[i]) -
                         slopes_[k] * state.beta[j]);
    }
    const auto logFit = [&](double value) {
      moved_ = against_;
      addScaled(slopes_, value, moved_);
      return -sumSoftplus(moved_);
    };
    return sliceAndStretch(state, j, square(design.plainNorm(j)) / 8, logFit,
                           [&](double value) { state.setCoefficient(design, j, value); });
  }

  std::vector<double> against_, slopes_, moved_;
};

}  // namespace farrier
