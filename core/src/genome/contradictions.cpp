#include "genome/contradictions.hpp"

#include <algorithm>

#include "numerics/inverse.hpp"
#include "numerics/ordering.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier::genome {
namespace {

constexpr int mostNeighbours = 8;
constexpr double leastCorrelation = 0.5;
/// The log odds, and the distance in conditional sds, at which a z-score is set aside.
constexpr double leastLogOdds = 8;
constexpr double leastDistance = 4;

class Neighbourhoods {
 public:
  Neighbourhoods(const Eigen::MatrixXf& correlations, std::span<const double> z, double shrinkage)
      : correlations_(correlations), z_(z), keep_(1 - shrinkage), isOut_(z.size()) {}

  void takeOut(int j) { isOut_[j] = true; }

  /// A real effect is far from its conditional mean too. So a z-score is wrong only if the other sign fits
  /// better, or if it would take an effect far larger than any z-score nearby to explain it.
  Contradiction judge(int j) const {
    std::vector<int> near = neighboursOf(j);
    if (isOut_[j] || near.empty()) return {j};
    near.push_back(j);
    const int count = static_cast<int>(near.size());
    Matrix shrunk = Matrix::zeros(count, count);
    for (int a = 0; a < count; ++a) {
      for (int b = 0; b < count; ++b) shrunk(a, b) = a == b ? 1 : keep_ * correlations_(near[a], near[b]);
    }
    const std::optional<Matrix> inverse = inverseOf(shrunk);
    if (!inverse) return {j};
    const std::vector<double> scores = selectEntries(z_, near);
    // Given the others, z_j has the variance 1 / precision, and is `effect` times that from its mean.
    const double precision = (*inverse)(count - 1, count - 1);
    const double effect = dot(columnOf(*inverse, count - 1), scores);
    const double expected = z_[j] - effect / precision;
    const double squaredDistance = square(effect) / precision;
    if (squaredDistance < square(leastDistance)) return {j};
    const double largest = std::abs(std::ranges::max(scores, {}, [](double z) { return std::abs(z); }));
    const double ofSign = -2 * z_[j] * expected * precision;
    const double ofSize = std::abs(effect) > 2 * largest + 10 ? squaredDistance / 2 - 10 : 0;
    return {j, expected, std::max(ofSign, ofSize)};
  }

 private:
  std::vector<int> neighboursOf(int j) const {
    std::vector<int> candidates;
    std::vector<double> closeness;
    for (int k = 0; k < correlations_.rows(); ++k) {
      if (std::abs(correlations_(k, j)) < leastCorrelation || k == j || isOut_[k]) continue;
      candidates.push_back(k);
      closeness.push_back(std::abs(correlations_(k, j)));
    }
    return selectEntries(candidates, largestFirst(closeness, mostNeighbours));
  }

  const Eigen::MatrixXf& correlations_;
  std::span<const double> z_;
  double keep_;
  std::vector<bool> isOut_;
};

}  // namespace

// One wrong z-score makes its neighbours look wrong too, so they are judged again without it.
std::vector<Contradiction> findContradictions(const Eigen::MatrixXf& correlations, std::span<const double> z,
                                              double shrinkage) {
  Neighbourhoods neighbourhoods(correlations, z, shrinkage);
  std::vector<Contradiction> judged;
  for (int j = 0; j < std::ssize(z); ++j) judged.push_back(neighbourhoods.judge(j));
  std::vector<Contradiction> found;
  while (10 * found.size() < z.size()) {
    const Contradiction worst = std::ranges::max(judged, {}, &Contradiction::logOdds);
    if (worst.logOdds < leastLogOdds) break;
    found.push_back(worst);
    neighbourhoods.takeOut(worst.variant);
    for (int k = 0; k < std::ssize(z); ++k) {
      if (std::abs(correlations(k, worst.variant)) >= leastCorrelation) judged[k] = neighbourhoods.judge(k);
    }
  }
  return found;
}

}  // namespace farrier::genome
