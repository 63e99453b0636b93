#pragma once

#include "numerics/vectors.hpp"
#include "regression/transition.hpp"

namespace farrier {

/// Draws the coefficients of `columns` together, given all else.
///
/// With L L' the conditional precision, the change in the coefficients is L'^-1 (L^-1 gradient + sigma
/// noise). The factor is built a row at a time, which at this size is faster than Eigen's, and lets a column
/// that depends on the earlier ones simply be left as it is.
void drawJointly(State& state, Design auto& design, std::span<const int> columns) {
  // Below this share of its diagonal entry, a pivot has lost too many digits to draw from.
  constexpr double smallestPivot = 1e-11;
  const std::size_t stride = columns.size();
  std::vector<double> factor(stride * stride);
  std::vector<double> inversePivots(stride);
  std::vector<double> solution(stride);
  std::vector<int> kept;
  kept.reserve(stride);
  const auto row = [&](std::size_t k) { return std::span(factor).subspan(k * stride, k); };

  for (const int j : columns) {
    const std::span<double> entries = row(kept.size());
    for (std::size_t k = 0; k < kept.size(); ++k)
      entries[k] = (design.cross(kept[k], j) - dot(row(k), entries)) * inversePivots[k];
    const double precision = state.precision(j);
    const double diagonal = design.cross(j, j) + precision;
    const double pivot = diagonal - dot(entries, entries);
    if (!(pivot > smallestPivot * diagonal)) continue;
    const double gradient = design.correlate(j) - precision * state.beta[j];
    inversePivots[kept.size()] = 1 / std::sqrt(pivot);
    solution[kept.size()] = (gradient - dot(entries, solution)) * inversePivots[kept.size()];
    kept.push_back(j);
  }

  for (std::size_t k = kept.size(); k-- > 0;) {
    const double change = (solution[k] + state.sigma * state.random.normal()) * inversePivots[k];
    addScaled(row(k), -change, solution);
    state.setCoefficient(design, kept[k], state.beta[kept[k]] + change);
  }
}

/// Draws together the free coefficients and the penalised ones that are shrunk least.
template <Design D>
class JointDraw final : public Transition<D> {
 public:
  static bool applies(const State& /*state*/) { return true; }
  explicit JointDraw(const State& state)
      : Transition<D>("joint draw", {.passes = Passes::joint, .cost = 0.5 * passCost(state.problem)}) {}

  Tally apply(State& state, D& design, const Turn& /*turn*/) override {
    drawJointly(state, design, leadingCoefficients(state, design, 10));
    return Tally::of(true);
  }
};

}  // namespace farrier
