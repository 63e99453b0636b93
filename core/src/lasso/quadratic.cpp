#include "lasso/quadratic.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "jobs/watch.hpp"
#include "numerics/vectors.hpp"

namespace farrier::lasso {
namespace {

constexpr int mostSweeps = 20'000;

void moveTo(Quadratic& problem, int j, double value) {
  const std::span<double> slope = entries(problem.slope);
  addScaled({problem.hessian.col(j).data(), slope.size()}, problem.beta[j] - value, slope);
  problem.beta[j] = value;
}

/// One pass of coordinate descent. Returns the size of its largest step.
double sweep(Quadratic& problem) {
  double largest = 0;
  for (int j = 0; j < problem.beta.size(); ++j) {
    const double curvature = problem.hessian(j, j);
    const double pull = problem.slope[j] + curvature * problem.beta[j];
    const double excess = std::abs(pull) - problem.penalty[j];
    const double value = excess > 0 ? std::copysign(excess, pull) / curvature : 0;
    const double step = value - problem.beta[j];
    if (step == 0) continue;
    largest = std::max(largest, curvature * step * step);
    moveTo(problem, j, value);
  }
  return largest;
}

/// While no sign changes the objective is quadratic, so one linear solve reaches the minimum that descent
/// crawls toward on correlated columns. The step stops short where a coefficient would cross zero.
void solveOnSupport(Quadratic& problem) {
  checkpoint();
  std::vector<int> support;
  for (int j = 0; j < problem.beta.size(); ++j) {
    if (problem.beta[j] != 0) support.push_back(j);
  }
  const int size = static_cast<int>(support.size());
  Eigen::MatrixXd block(size, size);
  Eigen::VectorXd pull(size);
  for (int b = 0; b < size; ++b) {
    const int j = support[b];
    for (int a = b; a < size; ++a) block(a, b) = problem.hessian(support[a], j);
    pull[b] = problem.slope[j] - std::copysign(problem.penalty[j], problem.beta[j]);
  }
  // With dependent columns this ridge sends the step along their null space, until one of them drops out.
  block.diagonal() *= 1 + 1e-10;
  const Eigen::LLT<Eigen::MatrixXd> factor(block);
  if (factor.info() != Eigen::Success) return;
  const Eigen::VectorXd step = factor.solve(pull);

  double length = 1;
  int blocking = -1;
  for (int a = 0; a < size; ++a) {
    const double toZero = -problem.beta[support[a]] / step[a];
    if (problem.penalty[support[a]] == 0 || !(toZero > 0 && toZero < length)) continue;
    length = toZero;
    blocking = a;
  }
  for (int a = 0; a < size; ++a) {
    moveTo(problem, support[a], a == blocking ? 0 : problem.beta[support[a]] + length * step[a]);
  }
}

}  // namespace

bool minimize(Quadratic& problem, double threshold) {
  // A solve costs about as much as this many sweeps, so neither method can waste more than half the time.
  const int sweepsPerSolve = 4 + static_cast<int>(problem.beta.size()) / 8;
  for (int done = 1; done <= mostSweeps; ++done) {
    if (sweep(problem) <= threshold) return true;
    if (done % sweepsPerSolve == 0) solveOnSupport(problem);
  }
  return false;
}

bool minimizeOnRows(Quadratic& problem, const PredictorColumns& columns, std::span<const int> working,
                    std::span<const double> curvature, double threshold, bool isApproximate) {
  std::vector<double> bends;
  for (const int j : working)
    bends.push_back(columns.column(j).cross(columns.column(j), curvature.subspan(columns.start(j))) + 1e-300);
  // What the steps so far have taken from each row's score.
  std::vector<double> spent(curvature.size());
  bool isSettled = false;
  for (int done = 0; done < mostSweeps && !isSettled; ++done) {
    checkpoint();
    double largest = 0;
    for (int k = 0; k < std::ssize(working); ++k) {
      const int j = working[k];
      const double pull = problem.slope[k] - columns.dotWith(j, spent) + bends[k] * problem.beta[k];
      const double excess = std::abs(pull) - problem.penalty[k];
      const double value = excess > 0 ? std::copysign(excess, pull) / bends[k] : 0;
      const double step = value - std::exchange(problem.beta[k], value);
      if (step == 0) continue;
      largest = std::max(largest, bends[k] * step * step);
      columns.column(j).addTo(std::span(spent).subspan(columns.start(j)), step,
                              curvature.subspan(columns.start(j)));
    }
    isSettled = largest <= threshold;
    if (done == 0 && isApproximate) threshold = std::max(threshold, 1e-3 * largest);
  }
  for (int k = 0; k < std::ssize(working); ++k) problem.slope[k] -= columns.dotWith(working[k], spent);
  return isSettled;
}

}  // namespace farrier::lasso
