#include "genome/shrinkage_search.hpp"

#include <algorithm>

#include "genome/cholesky.hpp"
#include "numerics/eigen.hpp"
#include "numerics/scalar.hpp"

namespace farrier::genome {
namespace {

constexpr double mendsRounding = 0.1;
/// The gain in log likelihood below which nothing speaks for shrinking.
constexpr double leastGain = 2;

double logit(double share) { return std::log(share / (1 - share)); }

}  // namespace

Eigen::MatrixXf shrunk(const Eigen::MatrixXf& correlations, double shrinkage, double taper) {
  const Eigen::Index size = correlations.rows();
  // By signed distance, so that a column's factors are one run of it.
  Eigen::ArrayXf factors(2 * size - 1);
  for (Eigen::Index d = 0; d < size; ++d) {
    const double reach = taper > 0 ? static_cast<double>(d) / taper : 0;
    // Beyond that, products would be subnormal, which is slow.
    factors[size - 1 + d] = factors[size - 1 - d] =
        reach < 4 ? static_cast<float>((1 - shrinkage) * std::exp(-square(reach))) : 0;
  }
  factors[size - 1] = 1;
  Eigen::MatrixXf result(size, size);
  for (Eigen::Index j = 0; j < size; ++j)
    result.col(j) = correlations.col(j).array() * factors.segment(size - 1 - j, size);
  return result;
}

ScoreLikelihood likelihoodOf(const Eigen::MatrixXf& correlations, std::span<const double> z, double shrinkage,
                             double taper) {
  Eigen::MatrixXf lower = shrunk(correlations, shrinkage, taper);
  if (!factorInPlace(lower)) return {infinity, -infinity};
  const Eigen::VectorXf scores = view(z).cast<float>();
  const double squares = lower.triangularView<Eigen::Lower>().solve(scores).cast<double>().squaredNorm();
  double log = -squares / 2;
  for (const float pivot : lower.diagonal()) log -= std::log(pivot);
  return {squares, log};
}

ShrinkageSearch::ShrinkageSearch(const Eigen::MatrixXf& correlations, std::span<const double> z, double taper,
                                 double guess)
    : correlations_(correlations), z_(z), taper_(taper), best_(placeOf(guess)) {
  while (best_ + 1 < std::ssize(shrinkages) &&
         (at(best_).log == -infinity || at(best_ + 1).log > at(best_).log))
    ++best_;
  while (best_ > 0 && at(best_ - 1).log >= at(best_).log) --best_;
}

int ShrinkageSearch::placeOf(double shrinkage) {
  return static_cast<int>(std::lower_bound(shrinkages.begin(), shrinkages.end() - 1, shrinkage) -
                          shrinkages.begin());
}

ScoreLikelihood ShrinkageSearch::at(int k) {
  std::optional<ScoreLikelihood>& known = known_[k];
  return known ? *known : known.emplace(likelihoodOf(correlations_, z_, shrinkages[k], taper_));
}

bool ShrinkageSearch::isIndefinite() {
  return best_ > placeOf(mendsRounding) && at(placeOf(mendsRounding)).log == -infinity;
}

/// The peak is that of a parabola in the logit.
double ShrinkageSearch::estimate() {
  const auto drop = [&](int k) { return at(best_).log - at(k).log; };
  if (best_ == 0 || (drop(best_ - 1) < leastGain && drop(0) < leastGain)) return 0;
  if (best_ + 1 == std::ssize(shrinkages) || drop(best_ - 1) == infinity) return shrinkages[best_];
  const double left = logit(shrinkages[best_]) - logit(shrinkages[best_ - 1]);
  const double right = logit(shrinkages[best_ + 1]) - logit(shrinkages[best_]);
  const double rise = drop(best_ - 1) / left;
  const double fall = drop(best_ + 1) / right;
  return logistic(logit(shrinkages[best_]) + (rise * right - fall * left) / (2 * (rise + fall)));
}

}  // namespace farrier::genome
