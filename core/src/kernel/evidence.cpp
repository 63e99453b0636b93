#include "kernel/evidence.hpp"

#include <cmath>

#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier {
namespace {

// Penalties are in units of the trace of X'X.
constexpr double leastPenalty = 1e-9;
constexpr double largestPenalty = 10;
constexpr double penaltyRatio = 1.25;

/// X'X in a basis that makes it tridiagonal, and X'y a multiple of the first unit vector.
struct Tridiagonal {
  std::vector<double> diagonal;
  /// The square of the entry that joins each row to the one before. The first is that of X'y.
  std::vector<double> coupling;
};

// Each Householder reflection I - vv' turns `edge`, which borders the remaining block A, toward its first
// axis, and takes A to A - vw' - wv'.
Tridiagonal tridiagonalize(Matrix gram, std::vector<double> edge) {
  Tridiagonal band;
  for (int first = 0; first < gram.columns; ++first) {
    const auto column = [&](int j) { return columnOf(gram, first + j).subspan(first); };
    band.coupling.push_back(dot(edge, edge));
    if (band.coupling.back() > 1e-200) {
      std::vector<double> v = edge;
      v[0] += std::copysign(std::sqrt(band.coupling.back()), v[0]);
      const double scale = std::sqrt(2 / dot(v, v));
      for (double& entry : v) entry *= scale;
      std::vector<double> w(v.size());
      for (int j = 0; j < v.size(); ++j) w[j] = dot(column(j), v);
      addScaled(v, -dot(v, w) / 2, w);
      for (int j = 0; j < v.size(); ++j) {
        addScaled(v, -w[j], column(j));
        addScaled(w, -v[j], column(j));
      }
    }
    band.diagonal.push_back(gram(first, first));
    edge.assign(column(0).begin() + 1, column(0).end());
  }
  return band;
}

}  // namespace

// For each penalty, one elimination from the last row up gives both |I + X'X/penalty| and the sum of squares
// explained.
RidgeFit bestRidge(const Projection& data) {
  const Tridiagonal band = tridiagonalize(data.gram, data.products);
  double trace = 0;
  for (const double entry : band.diagonal) trace += entry;
  RidgeFit best;
  if (!(trace > 1e-100)) return best;
  for (double penalty = leastPenalty * trace; penalty < largestPenalty * trace; penalty *= penaltyRatio) {
    double eliminated = 0;
    double logDeterminant = 0;
    for (int i = data.gram.rows - 1; i >= 0; --i) {
      const double pivot = band.diagonal[i] + penalty - eliminated;
      logDeterminant += std::log(pivot / penalty);
      eliminated = band.coupling[i] / pivot;
    }
    const double noise = std::max(1 - eliminated / data.degrees, square(leastNoise));
    const double evidence = -(logDeterminant + data.degrees * std::log(noise)) / 2;
    if (evidence > best.evidence) best = {evidence, 1 / penalty};
  }
  return best;
}

}  // namespace farrier
