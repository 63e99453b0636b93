#include "families/small_fit.hpp"

#include "families/curvature.hpp"
#include "numerics/inverse.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {
namespace {

constexpr double settled = 1e-8;

double along(const Direction& direction, Values values) {
  return dot(direction.values, values.subspan(direction.first));
}

/// The slight ridge settles directions that the likelihood does not see, such as a shift of every class.
std::optional<Matrix> covarianceOf(const SmallFit& fit) {
  const Curvature curvature(fit.family, *fit.likelihood, fit.eta, fit.own);
  const int count = static_cast<int>(fit.directions.size());
  Matrix information = Matrix::zeros(count, count);
  for (int j = 0; j < count; ++j) {
    const std::vector<double> product = curvature.times(fit.directions[j].values, fit.directions[j].first);
    for (int k = 0; k <= j; ++k) information(j, k) = information(k, j) = along(fit.directions[k], product);
    information(j, j) *= 1 + (fit.family.traits.coupled ? 1e-6 : 1e-12);
  }
  return inverseOf(information);
}

}  // namespace

std::vector<double> SmallFit::residual() const {
  std::vector<double> score(eta.size());
  std::vector<double> unused(eta.size());
  likelihood->expand(eta, own, score, unused);
  addScaled(tilt, -1, score);
  return score;
}

void SmallFit::move(Values step, std::span<double> point) const {
  for (std::size_t j = 0; j < step.size(); ++j)
    addScaled(directions[j].values, step[j], point.subspan(directions[j].first));
}

double SmallFit::ascend() {
  const std::vector<double> gradient = residual();
  std::vector<double> step(directions.size());
  for (int j = 0; j < covariance.columns; ++j)
    addScaled(columnOf(covariance, j), along(directions[j], gradient), step);
  std::vector<double> change(eta.size());
  move(step, change);
  // Least squares is done in one step.
  const double size = family.traits.hasSigma ? 0 : dot(change, change) / static_cast<double>(eta.size());
  double length = 1;
  if (!(size < settled)) {
    const double value = likelihood->value(eta, own);
    const double slope = dot(tilt, change) + dot(gradient, change) / 4;
    while (true) {
      std::vector<double> trial = eta;
      addScaled(change, length, trial);
      if (likelihood->value(trial, own) >= value + length * slope) break;
      if ((length /= 2) < 1e-9) return std::nan("");
    }
  }
  addScaled(change, length, eta);
  addScaled(step, length, coefficients);
  return size;
}

bool SmallFit::maximise() {
  coefficients.resize(directions.size());
  for (int iteration = 0; iteration < 40; ++iteration) {
    const std::optional<Matrix> inverse = covarianceOf(*this);
    if (!inverse) return false;
    covariance = *inverse;
    const double size = ascend();
    if (!(size >= settled)) return size < settled;
  }
  return false;
}

}  // namespace farrier
