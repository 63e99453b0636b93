#pragma once

#include "numerics/slices.hpp"
#include "regression/transitions/joint_draw.hpp"
#include "regression/transitions/local_scale.hpp"

namespace farrier {

/// Some columns X, with their coefficients integrated out: X' M^-1 X and X' M^-1 r, where M is I + X diag(v)
/// X' and r is the residual that leaves them out (Tipping and Faul 2003).
class IntegratedColumns {
 public:
  /// It starts with every v at 0.
  IntegratedColumns(const State& state, Design auto& design, std::span<const int> columns)
      : size_(static_cast<int>(columns.size())),
        products_(Matrix::zeros(size_ + 1, size_)),
        pivot_(size_ + 1) {
    for (int a = 0; a < size_; ++a) {
      for (int b = 0; b <= a; ++b) products_(a, b) = products_(b, a) = design.cross(columns[a], columns[b]);
    }
    const std::vector<double> beta = selectEntries(state.beta, columns);
    for (int a = 0; a < size_; ++a)
      products_(size_, a) = design.correlate(columns[a]) + dot(beta, columnOf(products_, a));
  }

  double squares(int k) const { return products_(k, k); }
  double slope(int k) const { return products_(size_, k); }

  /// Only the columns from `first` on are kept up to date.
  void addVariance(int k, double change, int first) {
    std::ranges::copy(columnOf(products_, k), pivot_.begin());
    const double factor = -change / (1 + change * pivot_[k]);
    for (int a = first; a < size_; ++a) addScaled(pivot_, factor * pivot_[a], columnOf(products_, a));
  }

 private:
  int size_;
  /// The last row has the slopes.
  Matrix products_;
  std::vector<double> pivot_;
};

/// Among strongly correlated columns, one sees no evidence while its neighbours carry its effect. This
/// updates the u_j of the most active ones with all their coefficients integrated out, and then draws those
/// together.
template <Design D>
class JointScales final : public Transition<D> {
 public:
  static bool applies(const State& state) { return !state.scalesAreFixed; }
  explicit JointScales(const State& /*state*/) : Transition<D>("joint scales", {.passes = Passes::joint}) {}

  Tally apply(State& state, D& design, const Turn& turn) override {
    const Tuning& tuning = turn.tuning;
    if (tuning.jointPeriod > 1) return {};
    std::vector<int> columns = tuning.activeColumns;
    columns.resize(std::min(columns.size(), mostColumns));
    if (turn.backward) std::ranges::reverse(columns);
    const auto isSafe = [&](int j, double u) {
      return design.squaredNorm(j) * state.varianceAt(u) < mostOdds;
    };
    if (!std::ranges::all_of(columns, [&](int j) { return isSafe(j, state.u[j]); })) return {};

    IntegratedColumns integrated(state, design, columns);
    const int count = static_cast<int>(columns.size());
    for (int k = 0; k < count; ++k) integrated.addVariance(k, state.varianceAt(state.u[columns[k]]), 0);
    Tally tally;
    for (int k = 0; k < count; ++k) {
      const int j = columns[k];
      const double variance = state.varianceAt(state.u[j]);
      // The same two products with this column's own variance taken out again.
      const double inflation = 1 / (1 - variance * integrated.squares(k));
      const double squares = inflation * integrated.squares(k);
      if (!(squares > design.squaredNorm(j) / mostOdds)) continue;
      const LocalScale local(state, squares, square(inflation * integrated.slope(k) / state.sigma) / squares);
      const double u =
          local.update(local.at(state.u[j]), state.mixing->draw(state.random), true, turn.backward).u;
      const bool moves = u != state.u[j] && isSafe(j, u);
      tally += Tally::of(moves);
      if (!moves) continue;
      integrated.addVariance(k, state.varianceAt(u) - variance, k + 1);
      // The draw is made as a change, in whose rounding so much smaller a coefficient would be lost.
      if (u < 1e-12 * state.u[j]) state.setCoefficient(design, j, 0);
      state.u[j] = u;
    }
    drawJointly(state, design, columns);
    return tally;
  }

 private:
  /// The cost grows with its cube.
  static constexpr std::size_t mostColumns = 14;
  /// The differences lose digits in proportion to the square of c_j v_j.
  static constexpr double mostOdds = 1e5;
};

}  // namespace farrier
