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
  Neighbourhoods(const Eigen::MatrixXf& correlations, std::span<const double> z, double shrinkage,
                 double panelSize)
      : correlations_(correlations), z_(z), keep_(1 - shrinkage), panelSize_(panelSize), isOut_(z.size()) {}

  void takeOut(int j) { isOut_[j] = true; }

  /// What its closest correlates cannot explain may be the work of a strong signal that it is less tied to.
  Contradiction judge(int j) const {
    std::vector<int> near = neighboursOf(j);
    if (isOut_[j] || near.empty() || judgeBy(near, j).logOdds < leastLogOdds) return {j};
    addStrongSignals(j, near);
    return judgeBy(near, j);
  }

 private:
  /// A real effect is far from its conditional mean too, and so is a variant that is equal to another only in
  /// the panel. So a z-score is wrong only if the other sign fits, or if it differs from near copies of
  /// itself by about as much as any of them differs from 0.
  Contradiction judgeBy(std::vector<int> near, int j) const {
    double largest = 0;
    for (const int k : near) largest = std::max(largest, std::abs(z_[k]));
    near.push_back(j);
    const int count = static_cast<int>(near.size());
    Matrix shrunk = Matrix::zeros(count, count);
    for (int a = 0; a < count; ++a) {
      for (int b = 0; b < count; ++b) shrunk(a, b) = a == b ? 1 : keep_ * correlations_(near[a], near[b]);
    }
    const std::optional<Matrix> inverse = inverseOf(shrunk);
    if (!inverse) return {j};
    const double unexplained = 1 / (*inverse)(count - 1, count - 1);
    const double gap = dot(columnOf(*inverse, count - 1), selectEntries(z_, near)) * unexplained;
    const double expected = z_[j] - gap;
    const double variance = unexplained * (1 + square(largest) / panelSize_);
    if (square(gap) < square(leastDistance) * variance) return {j};
    const bool otherSignFits = unexplained < 0.5 && std::abs(z_[j] + expected) <
                                                        2.5 * std::sqrt(variance) + 0.15 * std::abs(expected);
    if (otherSignFits) return {j, expected, -2 * z_[j] * expected / variance};
    const bool isWild = unexplained < 0.2 && std::abs(gap) > std::max(6.0, 0.8 * largest);
    return {j, expected, isWild ? square(gap) / variance / 2 - 10 : 0};
  }

  void addStrongSignals(int j, std::vector<int>& near) const {
    constexpr int mostAdded = 6;
    std::vector<double> pulls(z_.size());
    for (int k = 0; k < std::ssize(z_); ++k)
      pulls[k] = k == j || isOut_[k] ? 0 : std::abs(correlations_(k, j) * z_[k]);
    const std::size_t most = near.size() + mostAdded;
    for (const int k : largestFirst(pulls, 200)) {
      if (pulls[k] < 1 || near.size() == most) break;
      if (std::ranges::none_of(near, [&](int other) { return std::abs(correlations_(k, other)) > 0.9; }))
        near.push_back(k);
    }
  }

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
  double panelSize_;
  std::vector<bool> isOut_;
};

}  // namespace

// One wrong z-score makes its neighbours look wrong too, so they are judged again without it.
std::vector<Contradiction> findContradictions(const Eigen::MatrixXf& correlations, std::span<const double> z,
                                              double shrinkage, double panelSize) {
  Neighbourhoods neighbourhoods(correlations, z, shrinkage, panelSize);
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
