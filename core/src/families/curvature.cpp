#include "families/curvature.hpp"

#include <algorithm>
#include <cmath>

#include "jobs/watch.hpp"
#include "numerics/eigen.hpp"
#include "numerics/outer_product.hpp"
#include "numerics/vectors.hpp"

namespace farrier {
namespace {

/// A row that is predicted almost surely has no curvature, and a column of such rows could not be solved for.
void keepPositive(std::span<double> diagonal) {
  for (double& value : diagonal) value = std::max(value, 1e-12);
}

}  // namespace

Curvature::Curvature(const FamilyDefinition& family, const Likelihood& likelihood, Values eta, Values own)
    : likelihood_(likelihood),
      coupled_(family.traits.coupled),
      eta_(eta.begin(), eta.end()),
      own_(own.begin(), own.end()),
      diagonal_(eta.size()) {
  std::vector<double> score(eta.size());
  likelihood.expand(eta, own, score, diagonal_);
  keepPositive(diagonal_);
}

void Curvature::replaceIfDiagonal(Values diagonal) {
  if (coupled_) return;
  diagonal_.assign(diagonal.begin(), diagonal.end());
  keepPositive(diagonal_);
}

// Where rows are coupled, this takes central differences of the score, which are right to about 1e-9 and
// spare each family a formula. The small multiple of the diagonal keeps a singular Hessian from turning
// indefinite.
std::vector<double> Curvature::times(Values part, std::size_t first) const {
  std::vector<double> product(eta_.size());
  multiply(part, std::span(diagonal_).subspan(first), std::span(product).subspan(first));
  const double size = std::sqrt(dot(part, part) / static_cast<double>(part.size()));
  if (!coupled_ || size == 0) return product;

  for (double& value : product) value *= 1e-7;
  addScaled(part, 1e-10, std::span(product).subspan(first));
  std::vector<double> score(eta_.size());
  std::vector<double> unused(eta_.size());
  for (const double step : {-1e-5 / size, 1e-5 / size}) {
    std::vector<double> moved = eta_;
    addScaled(part, step, std::span(moved).subspan(first));
    likelihood_.expand(moved, own_, score, unused);
    addScaled(score, -1 / (2 * step), product);
  }
  return product;
}

Matrix Curvature::gram(const PredictorColumns& columns) const {
  const int count = columns.count();
  Matrix gram = Matrix::zeros(count, count);
  if (coupled_) {
    for (int j = 0; j < count; ++j) {
      checkpoint();
      const std::vector<double> product = times(columns.column(j).values, columns.start(j));
      for (int k = j; k < count; ++k) gram(k, j) = columns.dotWith(k, product);
    }
  } else {
    addCrossProducts(view(columns.x), view(diagonal_).cwiseSqrt(),
                     Eigen::Map<Eigen::MatrixXd>(gram.values.data(), count, count));
  }
  for (int j = 0; j < count; ++j) {
    for (int k = 0; k < j; ++k) gram(k, j) = gram(j, k);
  }
  return gram;
}

}  // namespace farrier
